<script lang="ts">
  import type { NightStashOffer } from '../../../api/generated';
  import { capitalised } from '../../../api/words';
  import { cardName, triggers, verbs } from '../cards';
  import { placeName } from '../game';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';

  const { plan, offer, province }: { plan: Plan; offer: NightStashOffer; province: number | undefined } = $props();
  const { card, notes } = $derived(offer);
  /** None for a bluff. */
  let effect = $derived(notes[0]?.effect);
  const open = $derived(notes.find((note) => note.effect === effect)?.triggers ?? []);
  let trigger = $derived(open.find((trigger) => trigger === 'i-defend') ?? open[0]);
  const note = $derived(effect && trigger && province ? { effect, trigger, province } : undefined);
</script>

<Panel title="Stash the {cardName(card)}" onclose={() => (plan.intent = { kind: 'card', card })}>
  {#if notes.length > 0}
    <label>
      What
      <select bind:value={effect}>
        {#each notes as { effect } (effect)}<option value={effect}>{verbs[effect]}</option>{/each}
        <option value={undefined}>Nothing: it is a bluff</option>
      </select>
    </label>
  {/if}
  {#if effect}
    <label>
      Where
      <select bind:value={() => province, (province) => province && plan.pick(province)}>
        <option value={undefined} disabled>Tap the map, or choose here</option>
        {#each plan.game.floor.territories as { id }, index (id)}
          <option value={index + 1}>{capitalised(placeName(plan.game, index + 1))}</option>
        {/each}
      </select>
    </label>
    <label>
      When
      <select bind:value={trigger}>
        {#each open as trigger (trigger)}<option value={trigger}>{capitalised(triggers[trigger])}</option>{/each}
      </select>
    </label>
  {/if}
  <p class="quiet">
    {#if effect}
      The hub plays it for you. They see only its back.
    {:else if card === 'QS'}
      She needs no note. You will be asked whenever they play a card.
    {:else}
      With no note it never fires, and it stays in your stash. They see only its back.
    {/if}
  </p>
  {#snippet actions()}
    <button
      class="gold"
      disabled={effect && !note}
      onclick={() => plan.send({ type: 'stash', face_down: { card, note } })}
    >
      Lay it face down
    </button>
  {/snippet}
</Panel>

<style>
  label {
    grid-template-columns: 3.2rem 1fr;
    align-items: center;
  }
  p {
    font-size: 0.88rem;
  }
</style>
