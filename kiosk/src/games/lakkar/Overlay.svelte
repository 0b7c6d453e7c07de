<script lang="ts">
  import { Direction } from '../../big-screen/direction.svelte';
  import Overlay from '../../big-screen/Overlay.svelte';
  import { seated, useGame } from './game';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import './style.css';

  const live = useGame();
  const direction = new Direction(live, { ...scriptOf(live), allowsLulls: () => false });
  const { paused, episodes } = $derived(live.state);
  const rows = $derived(
    seated(live.state).map(([id, { seat, called, hand, away }]) => ({
      id,
      player: { seat, name: called },
      score: away ? 'away' : `${hand.drama} drama`,
    })),
  );
</script>

<Overlay {rows}>
  {#snippet status()}
    <b class="lakkar">{paused ? 'Paused' : episodes.length > 0 ? `Episode ${episodes.length}` : 'The cell'}</b>
  {/snippet}
  <Scenes {direction} />
</Overlay>
