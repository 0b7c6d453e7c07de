<script lang="ts">
  import { untrack } from 'svelte';
  import type { Layout, LayoutReview } from '../api/generated';
  import { attempt } from '../api/notice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import type { Editing } from './editing.svelte';
  import Figures from './Figures.svelte';
  import { relabelled } from './geometry/labels';
  import PlotFields from './PlotFields.svelte';
  import { downloadFloor, playOn, propose } from './saved-floors';
  import UnitField from './UnitField.svelte';
  import Warnings from './Warnings.svelte';

  const { editing, review, fault }: { editing: Editing; review?: LayoutReview; fault?: string } = $props();
  const { draft } = $derived(editing);
  let players = $state(
    untrack(() => Math.min(16, Math.max(2, draft.layout.territories.filter((it) => it.home).length))),
  );

  async function furnished(layout: Layout): Promise<Layout> {
    const territories = layout.territories.map((plot) => ({ ...plot, home: false, plant: false }));
    const proposal = await propose({ players, layout: { ...layout, territories } });
    if (draft.layout !== layout) throw new Error('The floor changed meanwhile. Place them again.');
    return proposal.layout;
  }

  const chosen = $derived(editing.chosen?.id);

  function showChosen(panel: HTMLElement): void {
    if (chosen) panel.scrollTo(0, 0);
  }

  function relabel(): void {
    editing.cancel();
    editing.edit(relabelled);
  }

  const saveAnd = (act: (id: string, name: string) => unknown): Promise<void> =>
    attempt(() => draft.save().then(() => act(draft.id, draft.name)));
</script>

<aside class="panel scrolls" aria-label="About the floor" {@attach showChosen}>
  <div class="stack">
    {#if editing.tool === 'adjust' && editing.chosen}<PlotFields {editing} plot={editing.chosen} />{/if}
    <div role="status">
      <Warnings texts={fault ? [fault] : (review?.warnings.map(({ text }) => text) ?? [])} />
      {#if review?.tape && review.warnings.length === 0}
        <p class="good"><b><Icon name="tick" /> No warnings.</b></p>
      {:else if draft.layout.territories.length < 2}
        <p class="quiet">
          The quickest way is to draw the whole floor as one territory, and then split it along each line of tape.
        </p>
      {/if}
    </div>
    {#if review?.tape}<Figures layout={draft.layout} tape={review.tape} />{/if}
    {#if draft.layout.territories.length > 1}
      <h2>Finishing</h2>
      <div class="pair">
        <Stepper label="players" min={2} max={16} value={players} onchange={(count) => (players = count)} />
        <button onclick={() => editing.edit(furnished)}>Place homes and plants</button>
        <button onclick={relabel}>Relabel by rows</button>
        <button onclick={() => saveAnd(downloadFloor)}>Download</button>
        <button onclick={() => saveAnd((id) => location.assign(`/plan#${id}`))}>Measure and shop</button>
        <button class="gold" onclick={() => saveAnd(playOn)}>Play on it</button>
      </div>
    {/if}
    <UnitField />
  </div>
</aside>

<style>
  aside {
    grid-area: about;
    padding: 0.6rem;
  }
  h2 {
    margin-top: 0.4rem;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }
</style>
