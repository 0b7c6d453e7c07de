<script lang="ts">
  import Spread from '../parts/Spread.svelte';
  import OwnCards from './OwnCards.svelte';
  import type { Seat } from './seat';
  import TextSheet from './TextSheet.svelte';

  /** What comes before a seat's first line: writing cards, picking them, and setting the scene. */
  const { seat }: { seat: Seat } = $props();
  const offers = $derived(seat.offers);
  const early = $derived(seat.desk.early_lines[seat.id]);
  let isSetting = $state(false);
</script>

<OwnCards {seat} />
{#if offers.pick.length > 0}
  <Spread offer={{ cards: offers.pick, take: (card: number) => void seat.send({ type: 'pick', card }) }} />
{/if}
{#if offers.set_scene && !seat.live.state.matter}
  <div class="panel row">
    <p class="grow"><b>You set the scene.</b> Tell the table what troubles the realm.</p>
    <button onclick={() => (isSetting = true)}>Put it on screen</button>
  </div>
{/if}
{#if early}<p class="panel">Your first line is ready, and is paid when the next scene opens.</p>{/if}
{#if isSetting}
  <TextSheet
    title="What troubles the realm?"
    name="matter {seat.live.state.scene}"
    source={() => seat.live.state.matter}
    save={(draft) =>
      seat.send(
        { type: 'set-scene', text: draft.value },
        { draft, saw: { scene: seat.live.state.scene, matter: draft.was || null } },
      )}
    onclose={() => (isSetting = false)}
  />
{/if}

<style>
  .panel {
    padding: 0.4rem 0.6rem;
    line-height: 1.15;
  }
</style>
