<script lang="ts">
  import { games } from './games';
  import MessagePage from '../ui/MessagePage.svelte';
  import Loaded from '../ui/Loaded.svelte';

  const game = Object.entries(games).find(([ruleset]) => location.pathname.endsWith(`/${ruleset}`))?.[1];
</script>

{#if game}
  <Loaded load={game.rules} props={{}} />
{:else}
  <MessagePage title="No such game"><a href="/">See what is being played</a></MessagePage>
{/if}
