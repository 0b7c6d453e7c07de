<script lang="ts">
  import { Direction } from '../../big-screen/direction.svelte';
  import Overlay from '../../big-screen/Overlay.svelte';
  import { counted, playerOf, roundName, sides, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import Sky from './parts/Sky.svelte';

  const live = useGame();
  const direction = new Direction(live, { ...scriptOf(live), allowsLulls: () => false });
  const game = $derived(live.state);
  const rows = $derived(
    [...sides]
      .sort((a, b) => game[b].provinces.length - game[a].provinces.length)
      .map((side) => ({
        id: game[side].id,
        player: playerOf(game, side),
        score: counted(game[side].provinces.length, 'province'),
      })),
  );
</script>

<Sky />
<Overlay {rows}>
  {#snippet status()}<b>{roundName(game)}</b>{/snippet}
  <Scenes {direction} />
  <Headline scene={direction.shot?.scene} />
</Overlay>
