<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Figure from './Figure.svelte';

  /** A unit among words. Whatever holds it says what it is. */
  const props: ComponentProps<typeof Figure> = $props();
</script>

<svg viewBox="-19 -48 38 54" aria-hidden="true"><Figure {...props} /></svg>

<style>
  svg {
    flex: none;
    height: var(--piece, 2.2em);
    aspect-ratio: 38 / 54;
    overflow: visible;
    vertical-align: middle;
  }
</style>
