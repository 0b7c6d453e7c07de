<script lang="ts">
  import { untrack } from 'svelte';
  import type { Terrain } from '../../../api/generated';
  import TerrainForm, { terrainDraft } from '../../../floor-editor/TerrainForm.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { labelOf, territoryOf, useGame, useSender } from '../game';
  import { useSheets } from './sheets.svelte';

  const props: { at: string } = $props();
  const at = untrack(() => props.at);
  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const old = $derived(territoryOf(live.state, at).terrain);
  const draft = terrainDraft(at, () => old);
  sheets.keepOpenFor(draft);
  const title = $derived(`Terrain in ${labelOf(live.state, at)}`);

  function set(terrain?: Terrain): void {
    const seen = old ? { text: null, defence: null, delay_seconds: null, yields: null, ...old } : null;
    void sender.send(
      { type: 'terrain', at, terrain },
      { draft, saw: { territories: { [at]: { terrain: seen } } }, words: title },
    );
  }
</script>

<Sheet {title} onclose={sheets.close}><TerrainForm {draft} onset={set} /></Sheet>
