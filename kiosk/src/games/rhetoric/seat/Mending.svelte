<script lang="ts">
  import type { Seat } from './seat';
  import TextSheet from './TextSheet.svelte';

  /** The sheet for a played line's words. It stays with that line when a shared tablet turns to somebody else. */
  let { mending = $bindable() }: { mending: { seat: Seat; line: number } | undefined } = $props();
</script>

{#each mending ? [mending] : [] as { seat, line } (`${seat.id} ${line}`)}
  <TextSheet
    title="Mend line {line}"
    name="line {seat.id} {line}"
    source={() => seat.courtier.poem[line - 1]?.text}
    save={(draft) =>
      seat.send(
        { type: 'reword', line, text: draft.value },
        { draft, saw: { players: { [seat.id]: { poem: { [line - 1]: { text: draft.was || null } } } } } },
      )}
    onclose={() => (mending = undefined)}
  />
{/each}
