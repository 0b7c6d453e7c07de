<script lang="ts">
  import { untrack } from 'svelte';
  import { Debounced, orFault } from '../api/debounced.svelte';
  import type { Terrain } from '../api/generated';
  import { attempt, notices } from '../api/notice.svelte';
  import { explain, HubError } from '../api/request';
  import { recall, remember } from '../api/storage';
  import Icon from '../ui/Icon.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { Camera } from './camera.svelte';
  import Canvas from './Canvas.svelte';
  import { Editing } from './editing.svelte';
  import type { FloorDraft } from './floor-draft.svelte';
  import { amended, drawn, erased, shapesOf } from './geometry/edits';
  import { boxOf, rectangle } from './geometry/shapes';
  import Inspector from './Inspector.svelte';
  import { fromAbove, type Photo } from './photo/photo';
  import PhotoSheet from './photo/PhotoSheet.svelte';
  import { review } from './saved-floors';
  import TerrainForm, { terrainDraft } from './TerrainForm.svelte';
  import Toolbar from './Toolbar.svelte';

  const EMPTY_ROOM = { x: 0, y: 0, width: 1000, height: 700 };

  const props: { draft: FloorDraft } = $props();
  const draft = untrack(() => props.draft);
  const [editing, camera] = [new Editing(draft), new Camera()];
  // A browser has room to remember only a few photos, so it keeps the latest.
  const kept = recall<{ floor?: string; photo?: Photo }>('floor photo', {});
  let photo = $state.raw(kept.floor === draft.id ? kept.photo : undefined);
  let isChoosingPhoto = $state(false);
  const layout = $derived(draft.layout);
  const extent = $derived(boxOf(shapesOf(layout).flat()));
  const underlay = new Debounced(() => photo && fromAbove.bind(undefined, photo));
  const verdict = new Debounced(() => orFault(review, layout));

  const showAll = (): void => camera.show(extent.width > 0 ? extent : (photo?.box ?? EMPTY_ROOM));
  showAll();

  /** On an empty floor the photo's rectangle is the first territory, ready to be split. */
  function setPhoto(chosen?: Photo): void {
    [photo, isChoosingPhoto] = [chosen, false];
    remember('floor photo', { floor: draft.id, photo });
    if (chosen && layout.territories.length === 0) {
      editing.edit((layout) => drawn(layout, rectangle([0, 0], [chosen.box.width, chosen.box.height])));
      editing.tool = 'split';
    }
    showAll();
  }

  function setTerrain(at: string, terrain?: Terrain): void {
    editing.edit((layout) => amended(layout, at, { terrain }));
    editing.terrainAt = undefined;
  }

  function shortcut(event: KeyboardEvent): void {
    const { chosen } = editing;
    const isCommand = event.ctrlKey || event.metaKey;
    const keys: Record<string, (() => unknown) | false | undefined> = isCommand
      ? { z: () => (event.shiftKey ? draft.redo() : editing.undo()), y: () => draft.redo(), s: save }
      : {
          escape: () => editing.cancel(),
          enter: editing.canFinish && (() => editing.finish()),
          delete: chosen && (() => editing.edit((layout) => erased(layout, chosen.id))),
        };
    const act = keys[event.key.toLowerCase().replace('backspace', 'delete')];
    if (!act || isChoosingPhoto || editing.terrainAt || (event.target instanceof HTMLInputElement && act !== save))
      return;
    event.preventDefault();
    act();
  }

  async function save(): Promise<void> {
    notices.show(undefined);
    await draft.save().catch((error: unknown) => {
      const act = (): void => void attempt(async () => (location.hash = await draft.saveBeside()));
      const isOvertaken = error instanceof HubError && error.code === 'floor-changed';
      notices.show({ text: explain(error), ...(isOvertaken && { remedy: { label: 'Keep both', act } }) });
    });
  }
</script>

<svelte:window onkeydown={shortcut} />

<main>
  <header>
    <a class="button" href="#all" aria-label="All floors" title="All floors"><Icon name="back" /></a>
    <h1 class="unseen">Floor editor</h1>
    <input class="display" aria-label="The floor’s name" bind:value={draft.name} maxlength="120" />
    <button
      aria-label="Undo"
      title="Undo"
      disabled={!draft.canUndo && !editing.isTapping}
      onclick={() => editing.undo()}
    >
      <Icon name="undo" />
    </button>
    <button aria-label="Redo" title="Redo" disabled={!draft.canRedo} onclick={() => draft.redo()}>
      <Icon name="redo" />
    </button>
    <button class={['save', { gold: !draft.isSaved }]} onclick={save}>{draft.isSaved ? 'Saved' : 'Save'}</button>
  </header>
  <Toolbar bind:tool={editing.tool} onphoto={() => (isChoosingPhoto = true)} />
  <section aria-label="Drawing">
    <div class="paper" bind:clientWidth={camera.width} bind:clientHeight={camera.height}>
      <Canvas {editing} {camera} review={verdict.value?.answer} underlay={underlay.value} />
    </div>
    <footer>
      <p class="grow" role="status">{editing.hint}</p>
      {#if editing.isTapping}
        <button onclick={() => editing.cancel()}>Cancel</button>
        <button class="gold" disabled={!editing.canFinish} onclick={() => editing.finish()}>Finish</button>
      {:else}
        <button class="zoom" aria-label="Zoom out" onclick={() => camera.zoom(2 / 3)}><Icon name="farther" /></button>
        <button class="zoom" aria-label="Zoom in" onclick={() => camera.zoom(3 / 2)}><Icon name="closer" /></button>
        <button aria-label="Show it all" title="Show it all" onclick={showAll}><Icon name="fit" /></button>
      {/if}
    </footer>
  </section>
  <Inspector {editing} review={verdict.value?.answer} fault={verdict.value?.fault} />
</main>

{#if isChoosingPhoto}
  <PhotoSheet {photo} drawn={extent} onset={setPhoto} onclose={() => (isChoosingPhoto = false)} />
{:else if editing.terrainAt}
  {const { id, label, terrain } = $derived(editing.terrainAt)}
  <Sheet title="Terrain in {label}" onclose={() => (editing.terrainAt = undefined)}>
    {#key id}
      {const form = untrack(() => terrainDraft(`${draft.id} ${id}`, () => terrain))}
      <TerrainForm
        draft={form}
        onset={(terrain) => {
          form.discard();
          setTerrain(id, terrain);
        }}
      />
    {/key}
  </Sheet>
{/if}

<style>
  main {
    --tool-columns: 5;
    display: grid;
    grid-template: 'head' auto 'floor' 1fr 'tools' auto 'about' 8.6rem / 100%;
    gap: 0.35rem;
    height: 100dvh;
    padding: 0.35rem;
  }
  header,
  footer {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  header {
    grid-area: head;
  }
  :is(header, footer) > :is(a, button) {
    flex: none;
    min-width: var(--touch);
    padding-inline: 0.5rem;
  }
  header > button.save {
    width: 3.8rem;
  }
  input {
    padding-inline: 0.4rem;
    border-color: transparent;
    background: none;
    text-overflow: ellipsis;
  }
  input:hover {
    border-color: var(--edge);
  }
  section {
    grid-area: floor;
    display: grid;
    grid-template-rows: 1fr 3.1rem;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    background: #100716;
  }
  .paper {
    position: relative;
  }
  footer {
    padding: 0 0.25rem 0 0.7rem;
    line-height: 1.1;
    background: var(--lacquer);
  }
  @media (max-width: 759px) {
    footer p {
      font-size: 0.9rem;
    }
  }
  @media (max-width: 759px) and (pointer: coarse) {
    .zoom {
      display: none;
    }
  }
  @media (min-width: 760px), (max-height: 480px) and (orientation: landscape) {
    main {
      --tool-columns: 1;
      grid-template: 'head head head' auto 'tools floor about' minmax(0, 1fr) / 4.2rem 1fr min(21rem, 30vw);
      gap: 0.5rem;
      padding: 0.5rem;
    }
    input {
      font-size: 1.35rem;
    }
  }
  @media (max-height: 480px) and (orientation: landscape) {
    main {
      --tool-columns: 2;
      grid-template-columns: 7rem 1fr 30vw;
    }
  }
</style>
