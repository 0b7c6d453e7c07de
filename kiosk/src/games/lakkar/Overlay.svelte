<script lang="ts">
  import { seated } from '../../api/players';
  import Overlay from '../../big-screen/Overlay.svelte';
  import { useGame } from './game';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import './style.css';

  const live = useGame();
  const { paused, episodes } = $derived(live.state);
  const rows = $derived(
    seated(live.state).map(([id, { seat, called, hand, away }]) => ({
      id,
      player: { seat, name: called },
      score: away ? 'away' : `${hand.drama} drama`,
    })),
  );
</script>

<Overlay {rows} script={scriptOf(live)} {Scenes}>
  {#snippet status()}
    <b class="lakkar">{paused ? 'Paused' : episodes.length > 0 ? `Episode ${episodes.length}` : 'The cell'}</b>
  {/snippet}
</Overlay>
