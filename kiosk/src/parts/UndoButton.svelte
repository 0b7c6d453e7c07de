<script lang="ts">
  import type { UndoOffer } from '../hub/generated';
  import { useLive } from '../hub/live.svelte';
  import { Orders } from '../hub/orders';
  import Confirm from './Confirm.svelte';

  /** For an official. Others add to the log all the while, so it holds the entry still and asks. */
  const orders = new Orders(useLive());
  let asked = $state.raw<UndoOffer>();
</script>

<button type="button" disabled={!orders.undoable} onclick={() => (asked = orders.undoable)}>Undo</button>
{#if asked}
  {const entry = $derived(asked)}
  <Confirm
    question="Undo this?"
    answer="Undo it"
    onconfirm={() => orders.undo(entry)}
    onclose={() => (asked = undefined)}
  >
    <b>{entry.text}</b>
  </Confirm>
{/if}
