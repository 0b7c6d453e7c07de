<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import { playerOf, useGame } from '../game';

  const { id }: { id: string | null | undefined } = $props();
  const live = useGame();
</script>

{#if id}<Badge player={playerOf(live.state, id)} />{:else}<b>nobody</b>{/if}
