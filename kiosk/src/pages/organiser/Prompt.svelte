<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Asks for a player's device to be pressed, and stays in sight above the list of them. */
  const { device, name, children }: { device: string; name: string; children: Snippet } = $props();
</script>

<div class="row">
  <p class="display" role="status">Press the {device} for <bdi>{name}</bdi> now</p>
  {@render children()}
</div>

<style>
  div {
    position: sticky;
    top: 0.4rem;
    z-index: 1;
    justify-content: end;
    padding: 0.6rem 0.8rem;
    border: 2px solid var(--gold);
    border-radius: var(--round);
    background: var(--raised);
  }
  p {
    flex: 1 1 16rem;
    font-size: 1.25rem;
  }
</style>
