<script lang="ts">
  import type { FloorListing } from '../api/generated';
  import { attempt } from '../api/notice.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import FloorCard from './FloorCard.svelte';
  import { bare } from './geometry/edits';
  import PageHeader from './PageHeader.svelte';
  import { deleteFloor, drafts, editNewFloor, keepDraft, listFloors, uploadFloor } from './saved-floors';

  let saved = $state.raw<FloorListing[]>();
  let unsaved = $state.raw(drafts());
  let doomed = $state.raw<{ id: string; name: string }>();
  let news = $state('');
  const floors = $derived([
    ...[...unsaved].map(([id, { name }]) => ({ id, name })),
    ...(saved ?? []).filter(({ id }) => !unsaved.has(id)),
  ]);

  async function refresh(): Promise<void> {
    unsaved = drafts();
    saved = await listFloors();
  }
  void attempt(refresh);

  async function bringIn(file: File): Promise<void> {
    news = '';
    const { id, name } = await uploadFloor(file);
    news = saved?.some((floor) => floor.id === id) ? `“${name}” is here already.` : `Added “${name}”.`;
    await refresh();
  }

  async function remove(id: string): Promise<void> {
    if (unsaved.has(id)) keepDraft(id, undefined);
    else await deleteFloor(id);
    [doomed, news] = [undefined, ''];
    await refresh();
  }
</script>

<main class="page">
  <PageHeader title="Floors" links={{ Organiser: '/organiser' }} />
  <div class="ways">
    <a class="button" href="/plan"><Icon name="territories" /> Plan one to fit your room</a>
    <button onclick={() => editNewFloor({ name: 'A new floor', layout: bare })}>
      <Icon name="draw" /> Draw one, or trace a photo
    </button>
    <FileButton accept=".json,application/json" onfile={(file) => attempt(() => bringIn(file))}>
      <Icon name="closer" /> Add a floor file
    </FileButton>
  </div>
  <p class="quiet" role="status">
    {news ||
      (saved && floors.length === 0 ? 'No floors yet. Those that you save can be played on again and again.' : '')}
  </p>
  <ul>
    {#each floors as floor (floor.id)}
      <FloorCard id={floor.id} name={floor.name} draft={unsaved.get(floor.id)} ondelete={() => (doomed = floor)} />
    {/each}
  </ul>
</main>

{#if doomed}
  {const { id, name } = $derived(doomed)}
  {const isDraft = $derived(unsaved.has(id))}
  <Sheet title={isDraft ? `Discard the changes to ${name}?` : `Delete ${name}?`} onclose={() => (doomed = undefined)}>
    <p>{isDraft ? 'Whatever the hub has saved stays.' : 'Games that were made on it keep their floor.'}</p>
    <button class="red" onclick={() => attempt(() => remove(id))}>{isDraft ? 'Discard them' : 'Delete it'}</button>
  </Sheet>
{/if}

<style>
  main {
    max-width: 70rem;
  }
  .ways,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: var(--gap);
  }
  .ways {
    grid-auto-rows: 3.4rem;
    font-size: 1.1rem;
    color: var(--gold);
  }
</style>
