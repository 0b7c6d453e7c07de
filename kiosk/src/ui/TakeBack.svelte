<script lang="ts">
  import { useSender } from '../api/sender';

  /** A player's latest command, while they can take it back. It waits for any later tap that is on its way. */
  const sender = useSender();
</script>

{#if sender.undoable}
  {const entry = $derived(sender.undoable)}
  <div class="strip" role="group" aria-label="Your latest move">
    <p class="grow quiet clamped">{entry.text}</p>
    <button type="button" disabled={sender.outbox.isSending} onclick={() => sender.undo(entry)}>Take back</button>
  </div>
{/if}

<style>
  div {
    gap: 0.4rem;
  }
  p {
    font-size: 0.9rem;
    line-height: 1.2;
  }
</style>
