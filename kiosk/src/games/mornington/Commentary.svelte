<script lang="ts">
  import CommentaryDesk from '../../ui/desk/CommentaryDesk.svelte';
  import { openRules, useGame } from './game';
  import Clock from './parts/Clock.svelte';
  import { headline } from './parts/news';
  import Standings from './parts/Standings.svelte';
  import { publicTexts } from './parts/texts';
  import VetoWindow from './parts/VetoWindow.svelte';

  const live = useGame();
  const game = $derived(live.state);
</script>

<CommentaryDesk texts={publicTexts(game)}>
  {#snippet status()}<Clock />{/snippet}
  {#snippet urgent()}
    {#each openRules(game) as rule (rule.number)}<div class="panel"><VetoWindow {rule} /></div>{/each}
  {/snippet}
  <h2>{headline(game).text}</h2>
  <Standings />
</CommentaryDesk>
