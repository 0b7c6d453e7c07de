<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import type { OpenClash } from '../../../api/generated';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { labelOf, useGame, useSender } from '../game';
  import ForcesEditor, { hasBothSides, loneForces } from '../parts/ForcesEditor.svelte';
  import { useSheets } from './sheets.svelte';

  /** Gives a battle that was entered by its result its forces. */
  const props: { battle: OpenClash } = $props();
  const { seq, clash } = untrack(() => props.battle);
  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const draft = new Draft(`forces ${seq}`, loneForces);
  sheets.keepOpenFor(draft);
  const title = $derived(`The forces at ${labelOf(live.state, clash.to)}`);
</script>

<Sheet {title} onclose={sheets.close}>
  <ForcesEditor bind:forces={draft.value} players={clash} />
  <DraftStatus {draft} />
  <button
    class="gold"
    disabled={!hasBothSides(draft.value)}
    onclick={() => sender.send({ type: 'add-forces', battle: seq, forces: draft.value }, { draft, words: title })}
  >
    Add them to the record
  </button>
</Sheet>
