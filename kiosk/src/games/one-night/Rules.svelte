<script lang="ts">
  import RulesPage from '../../ui/RulesPage.svelte';
  import Piece from './parts/Piece.svelte';
  import Sky from './parts/Sky.svelte';
  import { colours } from './pieces';
  import Tables from './rules/Tables.svelte';
  import { topics } from './rules/topics';
</script>

<Sky />
<RulesPage name="One-Night Strategic Azad" {topics}>
  {#snippet emblems()}
    {#each colours as colour (colour)}<Piece look={{ side: 'south', size: 'drone', colour }} isBare />{/each}
  {/snippet}
  {#snippet appendix()}<Tables />{/snippet}
  The game is <cite>One-Night Strategic Azad</cite>, by the author of the chapter “Making and Playing Azad at Loncon 3”,
  after <cite>The Player of Games</cite> by Iain M. Banks. Its pieces are Looney Labs’ pyramids.
</RulesPage>
