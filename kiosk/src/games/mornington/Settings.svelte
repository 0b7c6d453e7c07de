<script lang="ts">
  import { Draft } from '../../api/draft.svelte';
  import type { OptionChanges } from '../../api/generated';
  import { seated } from '../../api/players';
  import DraftStatus from '../../ui/DraftStatus.svelte';
  import Seating from '../../ui/seating/Seating.svelte';
  import { useGame, useSender } from './game';
  import LatecomerFields from './parts/LatecomerFields.svelte';
  import OptionFields from './parts/OptionFields.svelte';
  import Provisions from './parts/Provisions.svelte';

  const live = useGame();
  const sender = useSender();
  const draft = new Draft<OptionChanges>(`options ${live.id}`, () => live.state.options);

  function save(): void {
    const { now: options, was } = draft.changes;
    void sender.send({ type: 'configure', options }, { draft, saw: { options: was }, words: 'Change the options' });
  }
</script>

<Seating seated={seated(live.state)} isOver={live.state.status === 'finished'} holdings="land and fruit">
  {#snippet terms(onchange: (fields: object) => void)}<LatecomerFields {onchange} />{/snippet}
  {#snippet welcome(id: string, isLatecomer: boolean)}{#if isLatecomer}<Provisions {id} />{/if}{/snippet}
</Seating>
<form class="stack" onsubmit={save}>
  <OptionFields bind:options={draft.value} />
  <DraftStatus {draft} />
  <button class="gold" disabled={draft.status !== 'unsaved'}>Save the options</button>
</form>
