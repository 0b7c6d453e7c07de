<script lang="ts">
  import Feed from '../../ui/Feed.svelte';
  import { sceneName, useGame } from './game';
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

<main class="page">
  <header>
    <h1 class="ruled">{live.view.title}</h1>
    <p class="quiet">{sceneName(game)}</p>
  </header>
  <Throne />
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
      <Feed lines={live.view.feed} players={game.players} limit={8} />
    </section>
  {/if}
  {#if game.status !== 'setup'}<Anthology />{/if}
  <a href="/rules/rhetoric">What am I watching?</a>
</main>

<style>
  main {
    gap: 0.6rem;
    padding: 0.8rem 0.6rem 2rem;
  }
  header {
    text-align: center;
  }
  h1 {
    font-size: 1.05rem;
  }
  h2 {
    padding: 0.5rem 0;
  }
  .halves {
    display: grid;
    gap: 0.6rem;
  }
  @media (min-width: 900px) {
    .halves {
      grid-template-columns: 5fr 2fr;
    }
  }
</style>
