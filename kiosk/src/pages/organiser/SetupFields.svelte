<script lang="ts">
  import Loaded from '../../ui/Loaded.svelte';
  import type { SetupProps } from '../../ui/setup';
  import { componentOf } from '../games';

  /** A ruleset's own part of a form. */
  const { ruleset, from, ...rest }: Omit<SetupProps, 'from'> & { ruleset: string; from?: unknown } = $props();
  const load = $derived(componentOf<SetupProps>(ruleset, 'Setup'));
</script>

<div class="stack">
  {#if load}{#key load}<Loaded {load} props={{ ...rest, from: from ?? undefined }} />{/key}{/if}
</div>

<style>
  /* A game's setup may put two panels side by side. */
  div :global(.halves) {
    display: grid;
    gap: var(--gap);
  }
  @media (min-width: 760px) {
    div :global(.halves:has(> :nth-child(2))) {
      grid-template-columns: var(--columns, 2fr 3fr);
    }
  }
</style>
