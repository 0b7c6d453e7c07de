<script lang="ts">
  import Feed from '../../ui/Feed.svelte';
  import { cue, roundName, useGame } from './game';
  import Sky from './parts/Sky.svelte';
  import Standing from './parts/Standing.svelte';
  import Unresolved from './parts/Unresolved.svelte';
  import InspectableMap from './parts/InspectableMap.svelte';
  import Tally from './parts/Tally.svelte';

  const live = useGame();
  const game = $derived(live.state);
</script>

<Sky />
<main class="page">
  <header>
    <h1 class="ruled">{live.view.title}</h1>
    <p class="quiet">{roundName(game)} · the most provinces win</p>
  </header>
  <Tally />
  <p class={['cue', { display: game.ending }]}>{cue(game)}</p>
  <div class="halves">
    <InspectableMap />
    <div class="stack">
      <Unresolved />
      {#if game.ending}<h2 class="ruled">The secrets are out</h2>{/if}
      <Standing />
      <a class="button gold" href="/crowd/{live.id}">Join in: cheer, predict, ask</a>
      <h2>As it happens</h2>
      <Feed lines={live.view.feed} players={game.players} limit={8} />
    </div>
  </div>
  <a href="/rules/one-night">What am I watching?</a>
</main>

<style>
  main {
    gap: 0.5rem;
    padding: 0.8rem 0.6rem 2rem;
  }
  header,
  .cue {
    text-align: center;
  }
  h1 {
    font-size: 1.05rem;
  }
  .cue {
    font-size: 1.15rem;
    font-weight: 800;
  }
  .halves {
    display: grid;
    gap: 0.8rem;
  }
  @media (min-width: 900px) {
    .halves {
      grid-template-columns: 3fr 2fr;
    }
  }
</style>
