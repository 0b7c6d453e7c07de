<script lang="ts">
  import { Draft } from '../../../api/draft.svelte';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { playerOf, useGame, useSender } from '../game';
  import { notation } from '../parts/notation';
  import PlayerPicker from '../parts/PlayerPicker.svelte';
  import { useSheets } from '../sheets/sheets.svelte';

  const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const draft = new Draft('call', () => ({ player: '', count: 1, sides: 6, reason: '' }));
  sheets.keepOpenFor(draft);
  const form = $derived(draft.value);
  const words = $derived(`Call for ${notation(Array<number>(form.count).fill(form.sides))}`);
</script>

<Sheet title="Call for a roll" onclose={sheets.close}>
  <PlayerPicker
    label="Who rolls"
    chosen={[form.player]}
    onpick={(id: string) => (form.player = id)}
    offers={(id: string) => !playerOf(live.state, id).out}
  />
  <div class="row" role="group" aria-label="Kind of die">
    {#each USUAL_SIDES as usual (usual)}
      <button class="grow" aria-pressed={form.sides === usual} onclick={() => (form.sides = usual)}>d{usual}</button>
    {/each}
  </div>
  <div class="row">
    <Stepper label="Dice" min={1} max={12} value={form.count} onchange={(value: number) => (form.count = value)} />
    <Stepper label="Sides" min={2} max={100} value={form.sides} onchange={(value: number) => (form.sides = value)} />
  </div>
  <label>What for <input bind:value={form.reason} maxlength="120" placeholder="Crossing the river" /></label>
  <DraftStatus {draft} />
  <button class="gold" disabled={!form.player} onclick={() => sender.send({ type: 'call', ...form }, { draft, words })}>
    {words}
  </button>
  <p class="quiet">It waits for their pad. If they have none, the hub rolls at once.</p>
</Sheet>
