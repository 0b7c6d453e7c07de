<script lang="ts">
  import type { Layout } from '../api/generated';
  import { shapesOf } from './geometry/edits';
  import { boxOf } from './geometry/shapes';
  import Plots from './Plots.svelte';

  const { layout }: { layout: Layout } = $props();
  const { x, y, width, height } = $derived(boxOf(shapesOf(layout).flat()));
</script>

<svg viewBox="{x - 5} {y - 5} {width + 10} {height + 10}" aria-hidden="true"><Plots {layout} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 3 / 2;
    padding: 0.6rem;
    border-radius: var(--round);
    background: var(--night);
  }
</style>
