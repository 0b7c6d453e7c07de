<script lang="ts">
  import { useSender } from '../api/sender';
  import Confirm from './Confirm.svelte';

  /** Others add to the log all the while, so an official's undo holds its entry still and asks. */
  let { entry = $bindable() }: { entry: { seq: number; text: string } | undefined } = $props();
  const sender = useSender();
</script>

{#each entry ? [entry] : [] as asked (asked.seq)}
  <Confirm
    question="Undo this?"
    answer="Undo it"
    onconfirm={() => sender.undo(asked)}
    onclose={() => (entry = undefined)}
  >
    <b>{asked.text}</b>
  </Confirm>
{/each}
