<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The map and the panel. The panel keeps its size, so that the map never moves under a finger. */
  const { map, children }: { map: Snippet; children: Snippet } = $props();
</script>

<div class="layout">
  <div class="map">{@render map()}</div>
  <div class="below stack">{@render children()}</div>
</div>

<style>
  .layout {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) clamp(15.5rem, 41dvh, 22rem) / 100%;
    gap: 0.3rem;
    min-height: 0;
  }
  .below {
    gap: 0.35rem;
    min-height: 0;
  }
  @media (orientation: landscape) {
    .layout {
      grid-template: 100% / minmax(0, 1fr) clamp(20rem, 36%, 27rem);
      gap: 0.8rem;
    }
  }
</style>
