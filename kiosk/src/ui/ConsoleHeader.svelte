<script lang="ts">
  import type { Snippet } from 'svelte';
  import { faultsOf, useLive } from '../api/live.svelte';

  /** The top of an official's screen: the title, how far the game has come, the buttons, and the hub's faults. */
  const { progress, children }: { progress: string; children: Snippet } = $props();
  const live = useLive();
</script>

<header class="row">
  <h1 class="grow one-line">{live.view.title} <span class="quiet">· {progress}</span></h1>
  {@render children()}
  {#each faultsOf(live) as fault (fault)}<p class="fault" role="alert">{fault}</p>{/each}
</header>

<style>
  header {
    grid-column: 1 / -1;
  }
  h1 {
    flex-basis: 12rem;
    font-size: 1.1rem;
    line-height: 1.4;
  }
  .fault {
    flex-basis: 100%;
    font-weight: 800;
  }
</style>
