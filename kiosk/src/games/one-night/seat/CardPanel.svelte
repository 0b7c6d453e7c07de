<script lang="ts">
  import { capitalised } from '../../../api/words';
  import { cardName, cellOf, noteText } from '../cards';
  import Card from '../parts/Card.svelte';
  import { cardTexts } from '../tables';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';
  import PlayButton from './PlayButton.svelte';

  const { plan, card }: { plan: Plan; card: string } = $props();
  const { game, offers } = $derived(plan);
  const plays = $derived(offers.plays.filter((play) => play.card === card));
  const stashed = $derived(game[plan.side].stash.find((slot) => slot.stashed?.card === card)?.stashed);
  const remark = $derived.by(() => {
    if (stashed) return stashed.note ? `Stashed: ${noteText(game, stashed.note)}.` : 'Stashed, with no note.';
    if (offers.attacks.some(({ cards }) => cards.includes(card)))
      return 'To add it to a combat, tap a province marked ×.';
    if (plays.length > 0) return '';
    if (!offers.end_turn) return 'If a moment comes for it, you will be asked.';
    return game.turn?.plays_left ? 'It has nothing to act on now.' : 'You have played your cards for this turn.';
  });
</script>

<Panel title={capitalised(cardName(card))} onclose={() => (plan.intent = undefined)}>
  <div class="about strip">
    <Card {card} />
    <p>{cardTexts[cellOf(card)]} <span class="quiet">{remark}</span></p>
  </div>
  {#snippet actions()}
    {#each plays as play (play.effect)}<PlayButton {plan} {play} />{/each}
    {#if offers.stashes.some((offer) => offer.card === card)}
      <button onclick={() => (plan.intent = { kind: 'stash', card })}>Stash it</button>
    {/if}
  {/snippet}
</Panel>

<style>
  .about {
    gap: 0.7rem;
    padding: 0.1rem;
  }
  p {
    line-height: 1.15;
  }
  span {
    display: block;
  }
</style>
