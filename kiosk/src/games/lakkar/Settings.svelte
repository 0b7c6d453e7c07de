<script lang="ts">
  import { seated } from '../../api/players';
  import Seating from '../../ui/seating/Seating.svelte';
  import { useGame } from './game';

  const live = useGame();
</script>

<p class="quiet">For one tablet in the middle of the table, give it the Clerk’s code. Players then need no phones.</p>
<Seating seated={seated(live.state)} isOver={live.state.status === 'finished'} holdings="character and tokens">
  {#snippet terms()}<p class="quiet">They get a blank sheet, and call last in this episode’s order.</p>{/snippet}
</Seating>
