<script lang="ts">
  import type { UndoOffer } from '../api/generated';
  import { useLive } from '../api/live.svelte';
  import { Orders } from '../api/sender';
  import UndoSheet from './UndoSheet.svelte';

  /** For an official: the latest command, whoever gave it. */
  const orders = new Orders(useLive());
  let asked = $state.raw<UndoOffer>();
</script>

<button type="button" disabled={!orders.undoable} onclick={() => (asked = orders.undoable)}>Undo</button>
<UndoSheet bind:entry={asked} />
