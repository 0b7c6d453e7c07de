<script lang="ts">
  import Card from '../parts/Card.svelte';
  import type { Plan } from './plan.svelte';

  /** The stash and then the hand. A card that can be played now stands proud. */
  const { plan }: { plan: Plan } = $props();
  const { hand = [], stash } = $derived(plan.game[plan.side]);
  const stashed = $derived(stash.flatMap(({ stashed }) => stashed?.card ?? []));
</script>

<div role="group" aria-label="Your cards">
  {#each [...hand, ...stashed] as card (card)}
    {const isPlayable = $derived(plan.offers.plays.some((play) => play.card === card))}
    {const isStashed = $derived(stashed.includes(card))}
    <button class={{ playable: isPlayable }} onclick={() => (plan.intent = { kind: 'card', card })}>
      <Card {card} />
      {#if isStashed}<small class="gold">Stashed</small>{/if}
      {#if isPlayable}<span class="unseen">playable</span>{/if}
    </button>
  {:else}
    <p class="quiet">You hold no cards.</p>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: 0.25rem;
    min-height: 5.3rem;
    padding: 0.45rem 0.2rem 0.15rem;
    overflow-x: auto;
    font-size: 0.88rem;
  }
  button {
    position: relative;
    flex: none;
    padding: 0;
    border: 0;
    border-radius: 0.35em;
    background: none;
    transition: translate 0.2s;
  }
  .playable {
    translate: 0 -0.25rem;
    forced-color-adjust: none;
    box-shadow: 0 0 0 3px #e3a81f;
  }
  small {
    position: absolute;
    inset: -0.45em 0.2em auto;
    border-radius: 1em;
  }
  @media (orientation: landscape) and (min-height: 600px) {
    div {
      flex-wrap: wrap;
      gap: 0.6rem 0.45rem;
      max-height: 12.8rem;
      font-size: 1.05rem;
    }
  }
</style>
