<script lang="ts">
  import Loaded from '../ui/Loaded.svelte';
  import MessagePage from '../ui/MessagePage.svelte';
  import { componentOf } from './games';

  const load = componentOf(location.pathname.split('/')[2] ?? '', 'Rules');
</script>

{#if load}
  <Loaded {load} props={{}} />
{:else}
  <MessagePage title="No such game"><a href="/">See what is being played</a></MessagePage>
{/if}
