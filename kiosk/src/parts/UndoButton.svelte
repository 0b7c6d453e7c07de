<script lang="ts">
  import type { UndoOffer } from '../hub/generated';
  import { useLive } from '../hub/live.svelte';
  import { Orders } from '../hub/orders';
  import UndoSheet from './UndoSheet.svelte';

  /** For an official: the latest command, whoever gave it. */
  const orders = new Orders(useLive());
  let asked = $state.raw<UndoOffer>();
</script>

<button type="button" disabled={!orders.undoable} onclick={() => (asked = orders.undoable)}>Undo</button>
<UndoSheet bind:entry={asked} />
