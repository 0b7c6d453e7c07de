<script lang="ts">
  import { explain } from '../api/request';
  import MessagePage from '../ui/MessagePage.svelte';
  import Editor from './Editor.svelte';
  import { FloorDraft } from './floor-draft.svelte';
  import FloorList from './FloorList.svelte';

  let id = $state(location.hash.slice(1));
</script>

<svelte:window onhashchange={() => (id = location.hash.slice(1))} />

{#if id === '' || id === 'all'}
  <FloorList />
{:else}
  {#key id}
    {#await FloorDraft.open(id) then draft}
      <Editor {draft} />
    {:catch error}
      <MessagePage title="No floor">
        <p>{explain(error)}</p>
        <a href="/floors">See all floors</a>
      </MessagePage>
    {/await}
  {/key}
{/if}
