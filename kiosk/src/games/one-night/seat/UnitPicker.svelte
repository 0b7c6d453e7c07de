<script lang="ts">
  import { labelOf, unitsOf, useGame } from '../game';
  import Piece from '../parts/Piece.svelte';
  import { describe, stacked } from '../pieces';

  interface Props {
    units: number[];
    chosen: number[];
    /** The figure that matters for this choice. */
    worth?: 'strength' | 'weight' | 'casualty';
    /** A tap takes one unit, in place of any other. */
    isSingle?: boolean;
  }

  let { units, chosen = $bindable(), worth = 'strength', isSingle = false }: Props = $props();
  const live = useGame();
  const stacks = $derived(stacked(unitsOf(live.state, units)));
  const isScattered = $derived(stacks.some(({ unit }) => unit.province !== stacks[0]?.unit.province));

  function take(ids: number[], count: number): void {
    chosen = isSingle ? ids.slice(0, 1) : [...chosen.filter((id) => !ids.includes(id)), ...ids.slice(0, count)];
  }
</script>

<div class="picker" role="group" aria-label="Units">
  {#each stacks as { unit, ids } (unit.id)}
    {const count = $derived(ids.filter((id) => chosen.includes(id)).length)}
    {const label = $derived(labelOf(live.state, unit.province))}
    {const name = $derived(`${describe(unit)} in ${label}`)}
    {const isMany = $derived(ids.length > 1 && !isSingle)}
    <div class={['stack-of', { taken: count > 0 }]}>
      {#if isMany}
        <button aria-label="Fewer: {name}" disabled={count === 0} onclick={() => take(ids, count - 1)}>−</button>
      {/if}
      <button class="unit" aria-pressed={count > 0} onclick={() => take(ids, count ? 0 : ids.length)}>
        <span class="unseen">{name}:</span>
        <Piece look={unit} count={unit.size === 'grunt' && isMany ? ids.length : 1} />
        <span>
          {isMany ? `${count} of ${ids.length}` : count ? '✓' : '–'}
          <small>worth {unit[worth]}</small>
          {#if isScattered}<small>in {label}</small>{/if}
        </span>
      </button>
      {#if isMany}
        <button aria-label="More: {name}" disabled={count === ids.length} onclick={() => take(ids, count + 1)}>
          +
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .picker {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .stack-of {
    display: flex;
    border: 2px solid var(--edge);
    border-radius: var(--round);
  }
  .taken {
    border-color: var(--gold);
    background: var(--raised);
  }
  .stack-of button {
    min-width: 2.1rem;
    padding: 0 0.25rem;
    border: 0;
    color: inherit;
    background: none;
    font-size: 1.3rem;
  }
  .stack-of .unit {
    position: relative;
    font-size: 0.92rem;
    --piece: 2.3rem;
  }
  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 500;
    line-height: 0.95;
    color: var(--mist);
  }
</style>
