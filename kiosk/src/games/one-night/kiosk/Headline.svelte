<script lang="ts">
  import Announcement from '../../../big-screen/Announcement.svelte';
  import type { Direction } from '../../../big-screen/direction.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import { playerOf, sides, useGame } from '../game';
  import Piece from '../parts/Piece.svelte';
  import { colours } from '../pieces';
  import type { Scene } from './script';

  const { direction }: { direction: Direction<Scene> } = $props();
  const { scene } = $derived(direction);
  const live = useGame();
  const winner = $derived(live.state.ending?.winner);
</script>

{#snippet pyramids(piece: number)}
  <Piece look={{ side: 'south', size: 'drone', colour: colours[piece % colours.length] ?? 'black' }} isBare />
{/snippet}

{#if scene?.kind === 'victory'}
  <Announcement mood="triumph" cry={winner ? 'Victory' : 'A draw'} text={scene.line.text} confetti={pyramids}>
    {#each winner ? [winner] : sides as side (side)}<Badge player={playerOf(live.state, side)} bare />{/each}
  </Announcement>
{/if}
