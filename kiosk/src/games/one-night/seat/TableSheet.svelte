<script lang="ts">
  import { counted } from '../../../api/words';
  import Feed from '../../../ui/Feed.svelte';
  import Listen from '../../../ui/narration/Listen.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { roundName } from '../game';
  import { narration } from '../narration';
  import Card from '../parts/Card.svelte';
  import Standing from '../parts/Standing.svelte';
  import Sum from '../parts/Sum.svelte';
  import type { Plan } from './plan.svelte';

  /** All that a player may look up, and the way out. */
  const { plan, onclose }: { plan: Plan; onclose: () => void } = $props();
  const game = $derived(plan.game);
  let isConceding = $state(false);
</script>

<Sheet title={roundName(game)} {onclose}>
  {#if isConceding}
    <p data-landing>You lose the game, and every secret is shown. This cannot be undone.</p>
    <p class="columns">
      <button onclick={() => (isConceding = false)}>Play on</button>
      <button class="red" onclick={() => plan.sender.send({ type: 'concede' }, { onaccepted: onclose })}>
        I concede
      </button>
    </p>
  {:else}
    <Standing />
    <p class="columns">
      <a class="button" href="/rules/one-night">The rules</a>
      {#if plan.offers.concede}<button onclick={() => (isConceding = true)}>Concede</button>{/if}
    </p>
    <Listen {narration} />
    {#if game.last_combat?.reckoning}
      <h3>The last combat</h3>
      <Sum reckoning={game.last_combat.reckoning} attacker={game.last_combat.attacker} />
    {/if}
    <h3>{counted(game.deck, 'card')} to draw, and {game.discards.length} discarded</h3>
    <p class="row">
      {#each game.discards as card (card)}<Card {card} isSmall />{/each}
    </p>
    <Feed />
  {/if}
</Sheet>
