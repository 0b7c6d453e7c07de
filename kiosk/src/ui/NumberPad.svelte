<script lang="ts" module>
  export interface Count {
    /** It is the only one of its name on the pad. */
    label: string;
    /** Shown in place of the label. */
    icon?: string | undefined;
    /** Shown in place of the label, where the place says the rest. */
    short?: string;
    value: number;
    /** The most that is expected. The pad moves on to the next count as soon as one more digit would pass it. */
    usual?: number | undefined;
    max?: number | undefined;
    set: (value: number) => void;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    counts: Count[];
    /** Lays out what stands above the digits. It is given the button that chooses a count. */
    children: Snippet<[Snippet<[Count]>]>;
  }

  const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
  const LARGEST = 999;

  const { counts, children }: Props = $props();
  const expected = $derived(counts.filter(({ usual }) => usual !== 0));
  /** `typed` is what the digits so far have made. A count that was chosen by hand is not moved on from. */
  let cursor = $state.raw<{ label: string; typed?: number; isByHand?: boolean }>();
  const current = $derived(counts.find(({ label }) => label === cursor?.label) ?? expected[0] ?? counts[0]);

  function type(digit: number): void {
    if (!current) return;
    const { label, value, usual, max = LARGEST, set } = current;
    const longer = cursor?.typed === value ? value * 10 + digit : digit;
    const typed = Math.min(max, longer > max ? digit : longer);
    const isWhole = usual !== undefined && !cursor?.isByHand && (typed === 0 || typed * 10 > usual);
    const next = expected[(expected.indexOf(current) + 1) % expected.length];
    cursor = isWhole && next ? { label: next.label } : { ...cursor, label, typed };
    set(typed);
  }
</script>

{#snippet button(count: Count)}
  <button
    type="button"
    class={['count', { current: count.label === current?.label }]}
    aria-current={count.label === current?.label}
    aria-label="{count.label}: {count.value}"
    onclick={() => (cursor = { label: count.label, isByHand: true })}
  >
    {#if count.icon}<Icon name={count.icon} />{:else}<small class="one-line">{count.short ?? count.label}</small>{/if}
    <b>{count.value}</b>
  </button>
{/snippet}

<!-- svelte-ignore a11y_no_static_element_interactions (the keys only repeat the buttons) -->
<div class="pad stack" onkeydown={({ key }) => /^\d$/.test(key) && type(Number(key))}>
  {@render children(button)}
  <div class="digits" role="group" aria-label="Digits">
    {#each DIGITS as digit (digit)}<button type="button" data-repeats onclick={() => type(digit)}>
        {digit}
      </button>{/each}
  </div>
</div>

<style>
  .pad {
    gap: 0.25rem;
  }
  .count {
    flex: 1 1 0;
    gap: 0.2em;
    min-width: 2.5rem;
    padding: 0 0.2rem;
    background: var(--night);
  }
  .count b {
    flex: none;
  }
  .current {
    border-color: var(--gold);
    box-shadow: inset 0 -0.25rem var(--gold);
  }
  small {
    font-weight: 500;
    color: var(--mist);
  }
  .digits {
    display: grid;
    grid-template-columns: repeat(10, 1fr);
    gap: 2px;
  }
  .digits button {
    padding: 0;
    border-radius: 0.35rem;
    font-size: 1.2rem;
  }
</style>
