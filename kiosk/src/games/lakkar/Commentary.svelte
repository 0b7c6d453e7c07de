<script lang="ts">
  import CommentaryDesk from '../../ui/desk/CommentaryDesk.svelte';
  import { episodeName, useGame } from './game';
  import Order from './parts/Order.svelte';
  import Situation from './parts/Situation.svelte';
  import { publicTexts } from './parts/texts';
  import './style.css';

  const live = useGame();
  const game = $derived(live.state);
</script>

<CommentaryDesk texts={publicTexts(game)}>
  {#snippet status()}<b>{game.paused ? 'Paused' : episodeName(game)}</b>{/snippet}
  <div class="lakkar stack"><Situation /><Order /></div>
</CommentaryDesk>
