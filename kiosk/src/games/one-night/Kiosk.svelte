<script lang="ts">
  import { untrack } from 'svelte';
  import { Direction } from '../../big-screen/direction.svelte';
  import Sidebar from '../../big-screen/Sidebar.svelte';
  import SoundSwitch from '../../big-screen/SoundSwitch.svelte';
  import Voice from '../../big-screen/Voice.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import InvitationCode from '../../big-screen/InvitationCode.svelte';
  import { cue, roundName, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import Board from './parts/Board.svelte';
  import Sky from './parts/Sky.svelte';
  import Standing from './parts/Standing.svelte';
  import Unresolved from './parts/Unresolved.svelte';
  import Tally from './parts/Tally.svelte';

  /** `still` is for a replay: no cuts, lulls or sound. */
  const { still = false }: { still?: boolean } = $props();
  const live = useGame();
  const direction = new Direction(
    live,
    scriptOf(live),
    untrack(() => still),
  );
  const game = $derived(live.state);
  const scene = $derived(direction.shot?.scene);
  const spot = $derived(scene?.kind === 'battle' ? scene.combat : scene?.kind === 'transform' && scene.change?.[1]);
  const news = $derived(live.view.feed.findLast(({ kind }) => kind !== 'comment'));
</script>

<Sky />
<main>
  <div class="map"><Board {game} lights={spot ? { [spot.province]: 'chosen' } : {}} /></div>
  <header>
    <h1><Fitted text={live.view.title} /></h1>
    <b class="display">{roundName(game)}</b>
  </header>
  <div class="tally">
    <Tally />
    <p class={['cue', { display: game.ending }]}><Fitted text={cue(game)} /></p>
  </div>
  <div class="side">
    <Sidebar>
      <div class={['realms', { open: game.south.hand }]}>
        <Standing />
        <div class="stir"><Unresolved /></div>
      </div>
    </Sidebar>
  </div>
  <div class="scenes"><Scenes {direction} /></div>
  <p class="news"><Fitted text={news?.text ?? ''} /></p>
  <section class="voice" aria-label="Commentary">
    <Voice otherwise="Every black pyramid hides something, and the most provinces win." />
  </section>
  <InvitationCode />
  <Headline {scene} />
  {#if !still}<SoundSwitch />{/if}
</main>

<style>
  /* Everything is measured from the screen, so that 1024×768 and 4K show the same picture. */
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'map header header' 1.9em
      'map tally tally' auto
      'map side side' minmax(0, 1fr)
      'map news code' 4.6em
      'map voice code' 4.1em / 51% minmax(0, 1fr) min-content;
    gap: 0.45em 0.7em;
    padding: 0.6em 0.9em 0.8em;
    font-size: min(1.62vw, 2.8vh);
    overflow: hidden;
    background: var(--backdrop) var(--night);
  }
  .map {
    grid-area: map;
    contain: strict;
  }
  header {
    grid-area: header;
    display: flex;
    align-items: center;
    gap: 1em;
  }
  h1 {
    flex: 1;
    height: 100%;
    font-size: 1.4em;
  }
  header b {
    flex: none;
    font-size: 1.1em;
    color: var(--ivory);
  }
  .tally {
    grid-area: tally;
    font-size: 1.25em;
    --score: 2.3em;
  }
  .cue {
    height: 1.4em;
    margin-top: 0.2em;
    font-weight: 800;
    text-align: center;
  }
  .side,
  .scenes {
    grid-area: side;
    position: relative;
  }
  .realms {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: 0.3em;
    font-size: min(1.3em, var(--height) / 12);
  }
  .open {
    font-size: min(1em, var(--height) / 18);
  }
  .realms > :global(*) {
    min-height: 0;
  }
  .stir {
    font-size: 0.85em;
    --terms: none;
  }
  .news {
    grid-area: news;
    min-height: 0;
    padding: 0.3em 0.5em;
    border: 0.06em solid var(--edge);
    border-radius: 0.4em;
    font-size: 1.15em;
    background: var(--lacquer);
  }
  .voice {
    grid-area: voice;
    contain: strict;
    font-size: 1.15em;
  }
</style>
