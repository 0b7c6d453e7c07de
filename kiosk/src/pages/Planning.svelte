<script lang="ts">
  import { organiserPass } from '../api/passes';
  import Floors from '../floor-editor/Floors.svelte';
  import Plan from '../floor-editor/plan/Plan.svelte';
  import ToolSprite from '../floor-editor/ToolSprite.svelte';
  import Notice from '../ui/Notice.svelte';
  import Join from './Join.svelte';
</script>

{#if organiserPass()}
  {#if location.pathname === '/plan'}<Plan />{:else}<Floors />{/if}
  <Notice />
  <ToolSprite />
{:else}
  <Join />
{/if}
