<script lang="ts">
  import CommentaryDesk from '../../ui/desk/CommentaryDesk.svelte';
  import { sceneName, useGame } from './game';
  import Board from './parts/Board.svelte';
  import Court from './parts/Court.svelte';
  import { publicTexts } from './parts/texts';
  import Throne from './parts/Throne.svelte';

  const live = useGame();
  const game = $derived(live.state);
</script>

<CommentaryDesk texts={publicTexts(game)}>
  {#snippet status()}<b>{sceneName(game)}</b>{/snippet}
  <Throne />
  <Court />
  <Board />
</CommentaryDesk>
