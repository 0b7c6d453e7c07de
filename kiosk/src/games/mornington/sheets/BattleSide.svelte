<script lang="ts">
  import type { Side } from '../../../api/generated';
  import Badge from '../../../ui/Badge.svelte';
  import { labelOf, playerOf, useGame } from '../game';
  import { caption } from '../parts/caption';
  import Fruit from '../parts/Fruit.svelte';

  const FAVOURS = { wins: 'wins', 'wins-draws': 'wins a draw', 'no-casualty': 'no casualty' };

  interface Props {
    player: string;
    territory: string;
    /** Once the hub has done a sum. */
    side: Side | undefined;
    strength: number | undefined;
    isStale: boolean;
  }

  const { player, territory, side, strength, isStale }: Props = $props();
  const live = useGame();
</script>

<div class="side stack">
  <Badge player={playerOf(live.state, player)} />
  <p class="row">
    <span class="quiet">{labelOf(live.state, territory)}</span>
    {#if side}<Fruit force={side.units} />{/if}
    <b class="display total grow">
      {isStale ? '…' : `${strength}${side?.parts.some(({ source }) => source === 'die') ? '+?' : ''}`}
    </b>
  </p>
  <dl class={['grow', { isStale }]}>
    {#if side}
      {#each side.parts as part, index (index)}
        <dt>{caption(live.state, side, part)}</dt>
        <dd>{part.source === 'die' ? `d${part.sides}` : part.amount}</dd>
      {/each}
      {#each side.favours ?? [] as { rule, result } (rule)}
        <dt>{caption(live.state, side, { source: 'rule', rule, amount: 0 })}</dt>
        <dd>{FAVOURS[result]}</dd>
      {/each}
    {/if}
  </dl>
</div>

<style>
  .side {
    gap: 0.1rem;
    padding: 0.3rem 0.5rem;
    border-radius: var(--round);
    background: #00000038;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    gap: 0.1rem 0.5rem;
    font-size: 0.92rem;
    line-height: 1.1;
  }
  .isStale {
    visibility: hidden;
  }
  dd {
    font-weight: 800;
    text-align: right;
  }
  .total {
    font-size: 1.7rem;
    white-space: nowrap;
    text-align: right;
  }
</style>
