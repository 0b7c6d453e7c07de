<script lang="ts">
  import Feed from '../../ui/Feed.svelte';
  import Listen from '../../ui/narration/Listen.svelte';
  import { episodeName, useGame } from './game';
  import { narration } from './narration';
  import Orbital from './parts/Orbital.svelte';
  import Order from './parts/Order.svelte';
  import Relationships from './parts/Relationships.svelte';
  import Situation from './parts/Situation.svelte';
  import Threads from './parts/Threads.svelte';
  import './style.css';

  const live = useGame();
  const game = $derived(live.state);
</script>

<main class="lakkar page">
  <header class="centred">
    <h1><Orbital /> {live.view.title}</h1>
    <p class="quiet">{episodeName(game)}</p>
  </header>
  <Listen {narration} />
  {#if game.paused}<p class="panel"><b>Play is paused.</b></p>{/if}
  <div class="halves">
    <div class="stack">
      <Situation />
      <Threads />
      <Order />
      <a class="button gold" href="/crowd/{live.id}">Join in: cheer, predict, ask</a>
    </div>
    <div class="stack"><Relationships /></div>
  </div>
  <section>
    <h2>As it happens</h2>
    <Feed limit={8} />
  </section>
  {#if game.background.some(({ answer }) => answer)}
    <section class="stack">
      <h2>The Empire</h2>
      {#each game.background.filter(({ answer }) => answer) as { name, answer } (name)}
        <p><b>{name}.</b> {answer}</p>
      {/each}
    </section>
  {/if}
  <a href="/rules/lakkar">What am I watching?</a>
</main>

<style>
  h1 {
    font-size: 1.15rem;
  }
  .halves {
    display: grid;
    gap: 1rem;
  }
  @media (min-width: 800px) {
    .halves {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
