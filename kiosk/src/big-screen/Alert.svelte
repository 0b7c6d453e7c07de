<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Always on the page, so that an `Announcement` that appears in it is read aloud. */
  const { children }: { children: Snippet } = $props();
</script>

<div role="alert">{@render children()}</div>

<style>
  /* An empty box over the whole screen would still be a layer to blend. */
  div {
    display: contents;
  }
</style>
