<script lang="ts">
  import { counted } from '../../api/words';
  import Overlay from '../../big-screen/Overlay.svelte';
  import { playerOf, roundName, sides, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import Sky from './parts/Sky.svelte';

  const live = useGame();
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
<Overlay {rows} script={scriptOf(live)} {Scenes} {Headline}>
  {#snippet status()}<b>{roundName(game)}</b>{/snippet}
</Overlay>
