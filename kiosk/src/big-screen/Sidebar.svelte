<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useLive } from '../api/live.svelte';
  import Cheers from './Cheers.svelte';
  import Forecast from './Forecast.svelte';
  import Paged from './Paged.svelte';

  /** The players, with the pinned comment above them and the crowd below. `--height` is the room they have. */
  const { children }: { children: Snippet } = $props();
  const live = useLive();
  const isCheered = $derived(Object.values(live.show?.cheers ?? {}).some(Boolean));
  // Container units would do, but have every row styled again whenever one moves.
  let height = $state(0);
</script>

<div class="sidebar stack">
  {#if live.state.pinned}
    <p class="pinned gold" role="note" aria-label="Pinned">
      {#key live.state.pinned.seq}<Paged text={live.state.pinned.text} />{/key}
    </p>
  {/if}
  <div class="players" bind:clientHeight={height} style:--height="{height}px">{@render children()}</div>
  <Forecast />
  <div class="cheers" hidden={!isCheered}><Cheers otherwise="Scan the code, and cheer." /></div>
</div>

<style>
  .sidebar {
    gap: 0.4em;
    height: 100%;
  }
  .pinned {
    flex: none;
    height: 2.9em;
    padding: 0.15em 0.6em;
    border-radius: 0.35em;
    font-size: 1.1em;
    font-weight: 800;
    text-align: center;
  }
  .cheers {
    position: relative;
    flex: none;
    height: 2.1em;
  }
  .players {
    display: grid;
    flex: 1;
    grid-template: 100% / 100%;
    contain: strict;
  }
</style>
