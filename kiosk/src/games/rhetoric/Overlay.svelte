<script lang="ts">
  import { seated } from '../../api/players';
  import Overlay from '../../big-screen/Overlay.svelte';
  import { sceneName, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';

  const live = useGame();
  const rows = $derived(
    seated(live.state).map(([id, player]) => ({
      id,
      player,
      score: player.fate ?? (player.exiled ? 'exiled' : `${player.low + player.high} in purse`),
    })),
  );
</script>

<Overlay {rows} script={scriptOf(live)} {Scenes} {Headline}>
  {#snippet status()}<b>{sceneName(live.state)}</b>{/snippet}
</Overlay>
