<script lang="ts">
  import { attempt } from '../api/notice.svelte';
  import { counted } from '../api/words';
  import { shapesOf } from './geometry/edits';
  import { boxOf } from './geometry/shapes';
  import { lengths } from './lengths.svelte';
  import { downloadFloor, editNewFloor, fetchFloor, playOn, type NamedLayout } from './saved-floors';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    id: string;
    name: string;
    draft: NamedLayout | undefined;
    /** Of the draft if there is one, and otherwise of the saved floor. */
    ondelete: () => void;
  }

  const { id, name, draft, ondelete }: Props = $props();
  const floor = $derived(draft ?? fetchFloor(id));
</script>

<li class="panel stack">
  {#await floor then { layout }}
    <a class="stack grow" href="#{id}">
      <Thumbnail {layout} />
      <h2>{name}</h2>
    </a>
    <p class="quiet">
      {lengths.size(boxOf(shapesOf(layout).flat()))}, {counted(layout.territories.length, 'territory', 'territories')}
    </p>
    <p class="row">
      {#if draft}
        <b class="fault grow">Not saved yet</b>
        <a class="button gold" href="#{id}">Carry on</a>
        <button onclick={ondelete}>Discard</button>
      {:else}
        <a class="button grow" href="#{id}">Edit</a>
        <button class="gold grow" onclick={() => playOn(id)}>Play on it</button>
      {/if}
    </p>
    {#if !draft}
      <p class="row lesser">
        <button onclick={() => attempt(() => downloadFloor(id, name))}>Download</button>
        <button onclick={() => editNewFloor({ name, layout })}>Copy</button>
        <button onclick={ondelete}>Delete</button>
      </p>
    {/if}
  {:catch}
    <h2>{name}</h2>
    <p class="fault">It could not be fetched.</p>
  {/await}
</li>

<style>
  li {
    gap: 0.35rem;
  }
  a {
    text-decoration: none;
  }
  h2 {
    font-size: 1.1rem;
    letter-spacing: 0.02em;
  }
  .lesser button {
    flex: 1 1 auto;
    border-color: transparent;
    color: var(--mist);
    background: none;
  }
</style>
