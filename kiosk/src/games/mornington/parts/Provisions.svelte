<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { labelOf, playerOf, territoryOf, useGame } from '../game';
  import Fruit from './Fruit.svelte';

  /** What to hand a latecomer. It is read once, since they may move while it is still on show. */
  const { id }: { id: string } = $props();
  const game = useGame().state;
  const player = untrack(() => playerOf(game, id));
</script>

<p class="row">
  Give them <Fruit force={territoryOf(game, player.home).units} />
  {#each ['grapes', 'peppers'] as const as sort (sort)}<b><Icon name={sort} label={sort} />{player[sort]}</b>{/each}
  {#if game.options.tracking !== 'rules'}<span>and stand them in <b>{labelOf(game, player.home)}</b>.</span>{/if}
</p>

<style>
  p {
    justify-content: center;
  }
</style>
