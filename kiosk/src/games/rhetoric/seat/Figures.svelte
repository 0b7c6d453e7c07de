<script lang="ts">
  import type { Figure, HeardFigure } from '../../../api/generated';
  import { figureName } from '../game';
  import Coin from '../parts/Coin.svelte';
  import type { Seat } from './seat';

  /** The claims of one draft. What the hub has heard is offered first, but never claimed unasked. */
  const { seat, line, heard }: { seat: Seat; line: number; heard: HeardFigure[] } = $props();
  const { figures, claims_limit: limit } = $derived(seat.desk);
  const { claims } = $derived(seat.drafts.of(line));
  const atHand = $derived([...new Set([...heard.map(({ figure }) => figure), ...claims])]);
  let isChartOpen = $state(false);

  /** A figure that is not on the chart may be claimed twice, so a second tap adds another and a third clears it. */
  function toggle(figure: Figure, isNamed: boolean): void {
    const adds = !claims.includes(figure) || (!isNamed && claims.length < limit);
    const changed = adds ? [...claims, figure].slice(-limit) : claims.filter((claimed) => claimed !== figure);
    seat.drafts.change(line, { claims: changed });
  }
</script>

{#snippet chip(figure: Figure, words?: string[])}
  {const column = $derived(figures.find(([charted]) => charted === figure)?.[1])}
  {const count = $derived(claims.filter((claimed) => claimed === figure).length)}
  <button aria-pressed={count > 0} onclick={() => toggle(figure, figure !== column)}>
    <Coin currency={column === 'nature' ? 'low' : 'high'} />
    {figureName(figure)}{count > 1 ? ` ×${count}` : ''}
    {#if words}<small class="verse one-line">{words.join(', ')}</small>{/if}
  </button>
{/snippet}

<div class="row" role="group" aria-label="Claims">
  {#each atHand as figure (figure)}{@render chip(figure, heard.find((it) => it.figure === figure)?.words)}{/each}
  <button aria-expanded={isChartOpen} onclick={() => (isChartOpen = !isChartOpen)}>
    {isChartOpen ? 'Hide the chart' : 'Claim a figure'}
  </button>
</div>
{#if isChartOpen}
  <div class="chart">
    {#each [['nature', 'Nature pays Low'], ['artifice', 'Artifice pays High']] as [column, heading] (column)}
      <div role="group" aria-label={heading}>
        <b class="quiet">{heading}</b>
        {#each figures.filter(([, scoresIn]) => scoresIn === column) as [figure] (figure)}{@render chip(figure)}{/each}
      </div>
    {/each}
  </div>
{/if}

<style>
  button {
    padding-inline: 0.5rem;
    font-size: 0.9rem;
  }
  .chart {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  .chart div {
    display: grid;
    gap: 0.2rem;
  }
  .chart button {
    justify-content: start;
    text-align: left;
  }
  small {
    max-width: 9rem;
  }
</style>
