<script lang="ts">
  import Overlay from '../../big-screen/Overlay.svelte';
  import { playerOf, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script.svelte';
  import Story from './kiosk/Story.svelte';
  import Clock from './parts/Clock.svelte';

  const live = useGame();
  const game = $derived(live.state);
  const rows = $derived(
    game.standings.map((id) => {
      const player = playerOf(game, id);
      const land = game.options.tracking === 'rules' ? '' : String(player.territories);
      return { id, player, score: player.fallen ? 'fallen' : land };
    }),
  );
</script>

<Overlay {rows} script={scriptOf(live)} {Scenes} {Headline} {Story}>
  {#snippet status()}<Clock />{/snippet}
</Overlay>
