<script lang="ts">
  import { verbs } from '../cards';
  import { placeName, unitsOf, useGame } from '../game';
  import { describe, stacked } from '../pieces';
  import Card from './Card.svelte';
  import Sum from './Sum.svelte';

  /** What is not settled yet: cards that may yet be cancelled, and a combat. */
  const live = useGame();
  const game = $derived(live.state);
  const named = (ids: number[]): string =>
    stacked(unitsOf(game, ids))
      .map(({ unit, ids }) => describe(unit, ids.length))
      .join(', ');
</script>

{#each game.pile as { side, card, effect, target, source } (card)}
  <p class="played strip">
    <Card {card} isSmall />
    <span>
      {game[side].name}{source.from === 'stash' ? ', from the stash' : ''}:
      <b>{verbs[effect]}</b>
      {named(target.units ?? [])}
      {target.resource}
      {#if target.province}in {placeName(game, target.province)}{/if}
    </span>
  </p>
{/each}
{#if game.combat?.reckoning}
  {const { reckoning, attacker, step, doomed } = $derived(game.combat)}
  {#if reckoning}<Sum {reckoning} {attacker} isForecast={step === 'muster'} />{/if}
  {#if doomed.length > 0}<p>About to fall: <b>{named(doomed)}</b></p>{/if}
{/if}

<style>
  .played {
    gap: 0.5em;
    line-height: 1.1;
  }
</style>
