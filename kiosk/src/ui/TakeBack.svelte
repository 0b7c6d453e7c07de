<script lang="ts">
  import { useLive } from '../api/live.svelte';
  import { Orders } from '../api/sender';

  /** A player's latest command, while they can take it back. */
  const orders = new Orders(useLive());
  // While a later tap is on its way, this is not the latest.
  const isBehind = $derived(orders.outbox.taps.some(({ fate }) => fate === 'sending'));
</script>

{#if orders.undoable}
  {const entry = $derived(orders.undoable)}
  <div role="group" aria-label="Your latest move">
    <p class="grow quiet">{entry.text}</p>
    <button type="button" disabled={isBehind} onclick={() => orders.undo(entry)}>Take back</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.9rem;
    line-height: 1.2;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  button {
    flex: none;
  }
</style>
