<script lang="ts">
  import { untrack } from 'svelte';
  import { Direction } from '../../big-screen/direction.svelte';
  import { paced } from '../../big-screen/paced.svelte';
  import Sidebar from '../../big-screen/Sidebar.svelte';
  import SoundSwitch from '../../big-screen/SoundSwitch.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import Icon from '../../ui/Icon.svelte';
  import InvitationCode from '../../big-screen/InvitationCode.svelte';
  import { laws, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import Footer from './kiosk/Footer.svelte';
  import Book from './parts/Book.svelte';
  import Clock from './parts/Clock.svelte';
  import FloorMap from './parts/FloorMap.svelte';
  import Standings from './parts/Standings.svelte';

  const RULES_SHOWN = 6;
  const RANKED_EVERY = 2000;
  const MAPPED_EVERY = 500;

  /** `still` is for a replay: no cuts, lulls or sound. */
  const { still = false }: { still?: boolean } = $props();
  const live = useGame();
  const direction = new Direction(
    live,
    scriptOf(live),
    untrack(() => still),
  );
  const scene = $derived(direction.shot?.scene);
  const game = $derived(live.state);
  const isCovered = $derived(!!(scene ?? direction.card));
  const ranked = paced(() => game, RANKED_EVERY);
  const mapped = paced(
    () => game,
    MAPPED_EVERY,
    () => isCovered,
  );
</script>

<main>
  <header>
    <Icon name="hat" />
    <h1><Fitted text={live.view.title} /></h1>
    <Clock />
  </header>

  <section class={['floor', { isCovered }]} aria-label="The floor">
    {#if game.options.tracking === 'rules'}
      <h2 class="ruled">The Book of Rules</h2>
      <div class="book">
        <Book
          rules={laws(game)
            .filter(({ status }) => status !== 'open')
            .slice(-RULES_SHOWN)}
        />
      </div>
    {:else}
      <FloorMap game={still ? game : mapped.current} memory="kiosk {live.id}" fills />
    {/if}
  </section>

  <div class="scenes"><Scenes {direction} /></div>

  <div class="side">
    <Sidebar>
      <section class="standings" style:--players={game.standings.length}>
        <div><Standings asOf={still || direction.card?.kind === 'race' ? game : ranked.current} slides /></div>
      </section>
    </Sidebar>
  </div>

  <section class="stage" aria-label="Commentary">
    <Footer featured={scene?.kind === 'countdown' ? scene.rule : undefined} />
  </section>

  <InvitationCode />

  <Headline {scene} lingers={direction.isRolling && !direction.card} />
  {#if !still}<SoundSwitch />{/if}
</main>

<style>
  /* Everything is measured from the screen, so that 1024×768 and 4K show the same picture. */
  main {
    --unit: min(1.72vw, 2.8vh);
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 'header header standings' 2.1em 'floor floor standings' 1fr 'code stage standings' 9.2em / auto 1fr 34%;
    gap: 0.5em 0.9em;
    padding: 0.7em 1em;
    font-size: var(--unit);
    overflow: hidden;
    /* Opaque, so that it is copied to the screen and not blended with the page. */
    background: var(--backdrop) var(--night);
  }
  /* A countdown's ring is painted afresh at each step, and thirty a second look smooth. */
  main :global([role='timer'] circle) {
    transition-timing-function: steps(3);
  }
  header {
    grid-area: header;
    display: flex;
    align-items: center;
    gap: 0.5em;
    height: 100%;
    font-size: 1.45em;
  }
  h1 {
    flex: 1;
    height: 100%;
    font-size: 1.1em;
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
  .scenes {
    grid-area: floor;
    position: relative;
    pointer-events: none;
  }
  .side {
    grid-area: standings;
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
  .stage {
    grid-area: stage;
    min-height: 0;
  }
  @media (max-aspect-ratio: 3/2) {
    main {
      grid-template-columns: auto 1fr 37%;
    }
  }
</style>
