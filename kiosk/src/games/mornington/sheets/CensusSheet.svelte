<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import type { Force, TerritoryView } from '../../../api/generated';
  import Badge from '../../../ui/Badge.svelte';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import {
    exactForce,
    holdersAround,
    labelOf,
    noUnits,
    playerOf,
    sizeOf,
    territoryOf,
    useGame,
    useSender,
  } from '../game';
  import ForceEditor from '../parts/ForceEditor.svelte';
  import Fruit from '../parts/Fruit.svelte';
  import PlayerStrip from '../parts/PlayerStrip.svelte';
  import { useSheets } from './sheets.svelte';

  type Count = Pick<TerritoryView, 'holder' | 'units'>;

  const props: { territory: string } = $props();
  const territory = untrack(() => props.territory);
  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const draft = new Draft<Count>(`count ${territory}`, () => {
    const { holder, units } = territoryOf(live.state, territory);
    return { holder, units };
  });
  sheets.keepOpenFor(draft);
  const label = $derived(labelOf(live.state, territory));
  const needsUnits = $derived(live.state.options.tracking === 'units' && sizeOf(draft.value.units) === 0);

  function set(count: Count): void {
    const [holder, was] = [count.holder ?? undefined, draft.was];
    const saw = { territories: { [territory]: { holder: was.holder, units: exactForce(was.units) } } };
    sheets.askIfLast(territory, holder, 'Correct it', () => {
      draft.value = count;
      void sender.send(
        { type: 'correct', territory, holder, units: count.units },
        { draft, saw, words: `The count of ${label}` },
      );
    });
  }
</script>

<Sheet title="What is really in {label}?" onclose={sheets.close}>
  <PlayerStrip
    label="Its holder"
    first={[draft.was.holder, ...holdersAround(live.state, territory)]}
    chosen={[draft.value.holder]}
    onpick={(player: string) => (draft.value.holder = player)}
  />
  <ForceEditor force={draft.value.units} onchange={(units: Force) => (draft.value.units = units)} />
  <DraftStatus {draft}>
    {#snippet theirs({ holder, units }: Count)}
      <p class="row">
        The record now has
        {#if holder === null}it empty.{:else}<Badge player={playerOf(live.state, holder)} /><Fruit force={units} />{/if}
      </p>
    {/snippet}
  </DraftStatus>
  <fieldset class="columns" disabled={draft.status === 'overtaken'}>
    <button onclick={() => set({ holder: null, units: noUnits })}>It is empty</button>
    <button class="gold" disabled={!draft.value.holder || needsUnits} onclick={() => set(draft.value)}>
      Set the record
    </button>
  </fieldset>
</Sheet>
