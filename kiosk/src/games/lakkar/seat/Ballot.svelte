<script lang="ts">
  import { UNSENT } from '../../../api/outbox.svelte';
  import { toggled } from '../../../ui/toggled';
  import { MODERATOR, useGame } from '../game';
  import Who from '../parts/Who.svelte';
  import { useSender } from '../sender';

  const { who, candidates }: { who: string; candidates: string[] } = $props();
  const live = useGame();
  const sender = useSender();
  let ranking = $state<string[]>([]);
  let isChanging = $state(false);

  const isOnItsWay = $derived(
    sender.outbox.taps.some(({ command, fate }) => {
      const { type, player = MODERATOR } = command as { type: string; player?: string };
      return type === 'vote' && player === who && UNSENT.includes(fate);
    }),
  );

  function cast(): void {
    void sender.play(who, { type: 'vote', ranking: [...ranking] }, { words: 'A secret ballot' });
    // Off the screen at once, however slow the hub: it may be the table's tablet.
    [ranking, isChanging] = [[], false];
  }
</script>

{#if isOnItsWay}
  <p role="status">Your ballot is sealed, and has yet to reach the hub.</p>
{:else if isChanging || live.state.awaited.includes(who)}
  <section class="stack" aria-label="Your ballot">
    <p class="label">Tap them in order, best first. It is secret.</p>
    {#each candidates as id (id)}
      {const sheet = $derived(live.state.players[id]?.sheet)}
      <button class="candidate" aria-pressed={ranking.includes(id)} onclick={() => (ranking = toggled(ranking, id))}>
        <span class="rank">{ranking.indexOf(id) + 1 || ''}</span>
        <span class="grow">
          <Who {id} />{#if sheet?.pole}<br /><small>{sheet.pole} or {sheet.counterpole}</small>{/if}
        </span>
      </button>
    {/each}
    <button class="gold" disabled={ranking.length < candidates.length} onclick={cast}>Cast my ballot</button>
  </section>
{:else}
  <p class="row">
    <span class="grow">Your ballot is in.</span><button onclick={() => (isChanging = true)}>Vote again</button>
  </p>
{/if}

<style>
  .candidate {
    gap: 0.7rem;
    text-align: left;
  }
  .rank {
    display: grid;
    place-content: center;
    width: 1.9rem;
    height: 1.9rem;
    border: 2px solid;
    border-radius: 50%;
  }
  small {
    font-weight: 500;
  }
</style>
