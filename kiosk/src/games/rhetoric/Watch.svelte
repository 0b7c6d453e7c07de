<script lang="ts">
  import Feed from '../../ui/Feed.svelte';
  import WatchPage from '../../ui/WatchPage.svelte';
  import { sceneName, useGame } from './game';
  import { narration } from './narration';
  import Anthology from './parts/Anthology.svelte';
  import Board from './parts/Board.svelte';
  import Court from './parts/Court.svelte';
  import Fates from './parts/Fates.svelte';
  import Matter from './parts/Matter.svelte';
  import Recital from './parts/Recital.svelte';
  import Throne from './parts/Throne.svelte';

  const live = useGame();
  const game = $derived(live.state);
</script>

<WatchPage status={sceneName(game)} gap="0.6rem" {narration}>
  <Throne isNarrated />
  <a class="button gold" href="/crowd/{live.id}">Join in: cheer, predict, ask</a>
  {#if game.status === 'finished'}
    <Fates />
  {:else}
    <Matter />
    <Recital />
    <div class="halves">
      <Board />
      <Court />
    </div>
    <section>
      <h2>As it happens</h2>
      <Feed limit={8} />
    </section>
  {/if}
  {#if game.status !== 'setup'}<Anthology />{/if}
</WatchPage>

<style>
  h2 {
    padding: 0.5rem 0;
  }
  .halves {
    --columns: 5fr 2fr;
    gap: 0.6rem;
  }
</style>
