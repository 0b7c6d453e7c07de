<script lang="ts">
  import { Direction } from '../../big-screen/direction.svelte';
  import Overlay from '../../big-screen/Overlay.svelte';
  import { playerOf, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import Clock from './parts/Clock.svelte';

  const live = useGame();
  const game = $derived(live.state);
  const direction = new Direction(live, { ...scriptOf(live), allowsLulls: () => false });
  const rows = $derived(
    game.standings.map((id) => {
      const player = playerOf(game, id);
      const land = game.options.tracking === 'rules' ? '' : String(player.territories);
      return { id, player, score: player.fallen ? 'fallen' : land };
    }),
  );
</script>

<Overlay {rows}>
  {#snippet status()}<Clock />{/snippet}
  <Scenes {direction} />
  <Headline scene={direction.shot?.scene} lingers={direction.isRolling && !direction.card} />
</Overlay>
