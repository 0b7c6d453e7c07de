<script lang="ts">
  import { useElapsed } from '../../../big-screen/elapsed.svelte';
  import { fit } from '../../../ui/fit';
  import { useGame } from '../game';
  import { byFate, epitaph } from './fate';
  import Poem from './Poem.svelte';

  const READING_TIME_PER_LINE = 2200;

  /** Each poem in turn, the Consort's first. */
  const live = useGame();
  const game = $derived(live.state);
  const elapsed = useElapsed();
  const poets = $derived(byFate(game));
  const readingTime = $derived(READING_TIME_PER_LINE * game.verses.reduce((lines, verse) => lines + verse));
  const shown = $derived(poets[Math.floor(elapsed() / readingTime) % poets.length]);
</script>

{#each shown ? [shown] : [] as [id, poet] (id)}
  <article class="parchment">
    <h2 class="one-line">{poet.name} <span class="verse quiet">{epitaph(game, poet)}</span></h2>
    <div class="page-of-verse">
      <div class={game.options.form} {@attach fit(id)}><Poem {id} bare /></div>
    </div>
  </article>
{/each}

<style>
  article {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    min-height: 0;
    animation: turned 0.8s;
  }
  h2 {
    font-size: 1.4em;
    letter-spacing: 0;
    line-height: 1.3;
    text-align: center;
  }
  h2 span {
    margin-left: 0.5em;
    font-size: 0.8em;
  }
  .page-of-verse {
    min-height: 0;
    font-size: 1.4em;
  }
  .sonnet,
  .sestina {
    height: 100%;
    overflow: hidden;
  }
  .sonnet {
    display: grid;
    place-content: safe center;
  }
  .sestina {
    column-count: 2;
  }
  @keyframes turned {
    from {
      opacity: 0;
    }
  }
</style>
