<script lang="ts">
  import type { UndoOffer } from '../api/generated';
  import { useSender } from '../api/sender';
  import UndoSheet from './UndoSheet.svelte';

  /** For an official: the latest command, whoever gave it. */
  const sender = useSender();
  let asked = $state.raw<UndoOffer>();
</script>

<button type="button" disabled={!sender.undoable} onclick={() => (asked = sender.undoable)}>Undo</button>
<UndoSheet bind:entry={asked} />
