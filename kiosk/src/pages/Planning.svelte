<script lang="ts">
  import ToolSprite from '../floor-editor/ToolSprite.svelte';
  import { games } from './games';
  import { passFor } from '../api/passes';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import Join from './Join.svelte';

  const planning = Object.values(games).find((game) => game.planning)?.planning;
  const load = planning?.[location.pathname === '/plan' ? 'plan' : 'floors'];
</script>

{#if load && passFor(undefined, ['organiser'])}
  <Loaded {load} props={{}} />
  <Notice />
  <ToolSprite />
{:else}
  <Join />
{/if}
