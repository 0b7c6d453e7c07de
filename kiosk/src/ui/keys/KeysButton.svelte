<script lang="ts">
  import UndoSheet from '../UndoSheet.svelte';
  import type { Keys } from './keys.svelte';
  import KeysSheet from './KeysSheet.svelte';

  /** It must stay on the page for as long as the keys work. */
  const props: { keys: Keys } = $props();
  const keys = $derived(props.keys);
</script>

<button type="button" data-unseen={keys.unseen.length} onclick={() => (keys.isListed = true)}>Keys</button>
{#if keys.isListed}<KeysSheet {keys} onclose={() => (keys.isListed = false)} />{/if}
<UndoSheet bind:entry={keys.undoing} />

<style>
  :global(:where([data-cap])) {
    position: relative;
  }
  :global([data-cap]::after) {
    content: attr(data-cap);
    content: attr(data-cap) / '';
    position: absolute;
    top: -1px;
    right: -1px;
    padding: 0 0.3em;
    border: 1px solid var(--mist);
    border-radius: 0.3rem;
    font: 800 0.68rem/1.15 var(--text);
    color: var(--ivory);
    background: var(--night);
  }
</style>
