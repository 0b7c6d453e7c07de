<script lang="ts">
  import { Direction } from '../../big-screen/direction.svelte';
  import Kiosk from '../../big-screen/Kiosk.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import { cue, roundName, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import Board from './parts/Board.svelte';
  import Sky from './parts/Sky.svelte';
  import Standing from './parts/Standing.svelte';
  import Tally from './parts/Tally.svelte';
  import Unresolved from './parts/Unresolved.svelte';

  const live = useGame();
  const direction = new Direction(scriptOf(live));
  const game = $derived(live.state);
  const scene = $derived(direction.scene);
  const spot = $derived(scene?.kind === 'battle' ? scene.combat : scene?.kind === 'transform' && scene.change?.[1]);
</script>

<Sky />
<div class="layout">
  <Kiosk {direction} {Scenes} {Headline} motto="Every black pyramid hides something, and the most provinces win.">
    {#snippet status()}<b class="display">{roundName(game)}</b>{/snippet}
    {#snippet side()}
      <div class={['realms', { open: game.south.hand }]}>
        <Standing />
        <div class="unresolved"><Unresolved /></div>
      </div>
    {/snippet}
    <div class="map"><Board {game} lights={spot ? { [spot.province]: 'chosen' } : {}} /></div>
    <div class="tally">
      <Tally />
      <p class={['cue', { display: game.ending }]}><Fitted text={cue(game)} /></p>
    </div>
    <p class="news framed"><Fitted text={live.latestNews?.text ?? ''} /></p>
  </Kiosk>
</div>

<style>
  .layout :global(main) {
    --scenes: side;
    --voice-align: start;
    grid-template:
      'map header header' 1.9em
      'map tally tally' auto
      'map side side' minmax(0, 1fr)
      'map news code' 4.6em
      'map voice code' 4.1em / 51% minmax(0, 1fr) min-content;
  }
  .map {
    grid-area: map;
    contain: strict;
  }
  b {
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
  .unresolved {
    font-size: max(0.85em, var(--least-text));
    --terms: none;
  }
  .news {
    grid-area: news;
    min-height: 0;
    padding: 0.3em 0.5em;
    font-size: 1.15em;
  }
</style>
