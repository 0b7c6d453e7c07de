<script lang="ts">
  import { Direction } from '../../big-screen/direction.svelte';
  import Kiosk from '../../big-screen/Kiosk.svelte';
  import { paced } from '../../big-screen/paced.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { laws, useGame } from './game';
  import Footer from './kiosk/Footer.svelte';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import Book from './parts/Book.svelte';
  import Clock from './parts/Clock.svelte';
  import FloorMap from './parts/FloorMap.svelte';
  import Standings from './parts/Standings.svelte';

  const RULES_SHOWN = 6;
  const RANKED_EVERY = 2000;
  const MAPPED_EVERY = 500;

  const live = useGame();
  const direction = new Direction(scriptOf(live));
  const scene = $derived(direction.scene);
  const game = $derived(live.state);
  const isCovered = $derived(!!(scene ?? direction.card));
  const ranked = paced(() => game, RANKED_EVERY);
  const mapped = paced(
    () => game,
    MAPPED_EVERY,
    () => isCovered,
  );
</script>

<div class="layout">
  <Kiosk {direction} {Scenes} {Headline}>
    {#snippet emblem()}<Icon name="hat" />{/snippet}
    {#snippet status()}<Clock />{/snippet}
    {#snippet side()}
      <section class="standings" style:--players={game.standings.length}>
        <div><Standings asOf={live.isReplay || direction.card?.kind === 'race' ? game : ranked.current} slides /></div>
      </section>
    {/snippet}
    <section class={['floor', { isCovered }]} aria-label="The floor">
      {#if game.options.tracking === 'rules'}
        {const settled = $derived(laws(game).filter(({ status }) => status !== 'open'))}
        <h2 class="ruled">The Book of Rules</h2>
        <div class="book"><Book rules={settled.slice(-RULES_SHOWN)} /></div>
      {:else}
        <FloorMap game={live.isReplay ? game : mapped.current} memory="kiosk {live.id}" fills />
      {/if}
    </section>
    <section class="commentary" aria-label="Commentary">
      <Footer featured={scene?.kind === 'countdown' ? scene.rule : undefined} />
    </section>
  </Kiosk>
</div>

<style>
  .layout :global(main) {
    --unit: min(1.72vw, 2.8vh);
    --scenes: floor;
    --header-gap: 0.5em;
    --header-size: 1.45em;
    --title-size: 1.1em;
    grid-template: 'header header side' 2.1em 'floor floor side' 1fr 'code voice side' 9.2em / auto 1fr 34%;
    gap: 0.5em 0.9em;
    padding: 0.7em 1em;
  }
  /* A countdown's ring is painted afresh at each step, and thirty a second look smooth. */
  .layout :global([role='timer'] circle) {
    transition-timing-function: steps(3);
  }
  .floor {
    grid-area: floor;
    min-height: 0;
    /* A layer of its own, so that nothing which moves above it has the map drawn again. */
    contain: strict;
    will-change: transform;
    --turn-inset: 0 auto auto 0;
  }
  .isCovered {
    content-visibility: hidden;
    transition: content-visibility 0s 0.5s allow-discrete;
  }
  .floor :global(button) {
    opacity: 0;
    background: var(--night);
  }
  .floor:hover :global(button),
  .floor :global(button:focus-visible) {
    opacity: 1;
  }
  h2 {
    margin: 0.4em 0;
    font-size: 1.3em;
  }
  .book {
    font-size: 1.25em;
  }
  .standings {
    contain: strict;
    padding: 0.3em 0.6em;
    border: 0.06em solid var(--gold-deep);
    border-radius: 0.4em;
    background: linear-gradient(#2b1538, var(--night));
  }
  .standings div {
    --row: min((var(--height) - 0.75 * var(--unit)) / var(--players), 5.4 * var(--unit));
    font-size: min(var(--row) * 0.55, 1.25 * var(--unit));
  }
  /* Whole pixels keep a row sharp wherever it has slid to. */
  @supports (top: round(1px, 1px)) {
    .standings div :global(li) {
      height: round(down, var(--row), 1px);
    }
  }
  /* A layer that came and went with each move would be painted afresh each time. */
  .standings :global(li) {
    will-change: transform;
  }
  .standings :global(li > i) {
    transition: none;
  }
  .commentary {
    grid-area: voice;
    min-height: 0;
  }
  @media (max-aspect-ratio: 3/2) {
    .layout :global(main) {
      grid-template-columns: auto 1fr 37%;
    }
  }
</style>
