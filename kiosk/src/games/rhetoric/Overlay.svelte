<script lang="ts">
  import { Direction } from '../../big-screen/direction.svelte';
  import Overlay from '../../big-screen/Overlay.svelte';
  import { sceneName, seated, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';

  const live = useGame();
  const direction = new Direction(live, { ...scriptOf(live), allowsLulls: () => false });
  const rows = $derived(
    seated(live.state).map(([id, player]) => ({
      id,
      player,
      score: player.fate ?? (player.exiled ? 'exiled' : `${player.low + player.high} in purse`),
    })),
  );
</script>

<Overlay {rows}>
  {#snippet status()}<b>{sceneName(live.state)}</b>{/snippet}
  <Scenes {direction} />
  <Headline scene={direction.shot?.scene} />
</Overlay>
