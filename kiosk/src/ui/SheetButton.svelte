<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A button that opens a sheet. `sheet` is given the function that closes it. */
  const { label, sheet }: { label: string; sheet: Snippet<[() => void]> } = $props();
  let isOpen = $state(false);
</script>

<button onclick={() => (isOpen = true)}>{label}</button>
{#if isOpen}{@render sheet(() => (isOpen = false))}{/if}
