<script lang="ts">
  import { Draft } from '../../api/draft.svelte';
  import type { OptionChanges } from '../../api/generated';
  import DraftStatus from '../../ui/DraftStatus.svelte';
  import Seating from '../../ui/seating/Seating.svelte';
  import { seated, useGame } from './game';
  import { useOrders } from './orders';
  import LatecomerFields from './parts/LatecomerFields.svelte';
  import OptionFields from './parts/OptionFields.svelte';
  import Provisions from './parts/Provisions.svelte';
  import { changesIn } from './saw';

  const live = useGame();
  const orders = useOrders();
  const draft = new Draft<OptionChanges>(`options ${live.id}`, () => live.state.options);

  function save(event: Event): void {
    event.preventDefault();
    const [options, was] = changesIn(draft);
    void orders.send({ type: 'configure', options }, { draft, saw: { options: was }, words: 'Change the options' });
  }
</script>

<Seating seated={seated(live.state)} isOver={live.state.status === 'finished'} holdings="land and fruit">
  {#snippet terms(onchange: (fields: object) => void)}<LatecomerFields {onchange} />{/snippet}
  {#snippet provisions(id: string)}<Provisions {id} />{/snippet}
</Seating>
<form class="stack" onsubmit={save}>
  <OptionFields bind:options={draft.value} />
  <DraftStatus {draft} />
  <button class="gold" disabled={draft.status !== 'unsaved'}>Save the options</button>
</form>
