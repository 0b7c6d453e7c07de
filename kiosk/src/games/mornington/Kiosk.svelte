<script lang="ts">
  import { Direction } from '../../big-screen/direction.svelte';
  import Kiosk from '../../big-screen/Kiosk.svelte';
  import { paced } from '../../big-screen/paced.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { laws, useGame } from './game';
  import { latestAction } from './kiosk/action';
  import Headline from './kiosk/Headline.svelte';
  import Leader from './kiosk/Leader.svelte';
  import Ranking from './kiosk/Ranking.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { beatOf, scriptOf } from './kiosk/script.svelte';
  import StageMap from './kiosk/StageMap.svelte';
  import Story from './kiosk/Story.svelte';
  import { verdictBeat } from './kiosk/tally';
  import Book from './parts/Book.svelte';
  import Clock from './parts/Clock.svelte';

  const RULES_SHOWN = 5;
  const RANKED_EVERY = 2000;
  const MAPPED_EVERY = 500;
  const MARKED_FOR = 4000;

  const live = useGame();
  const direction = new Direction(scriptOf(live));
  const scene = $derived(direction.scene);
  const game = $derived(live.state);
  const closeUp = $derived(scene && 'action' in scene ? scene.action : undefined);
  const sums = $derived(closeUp?.fight?.sums);
  const isCounting = $derived(sums !== undefined && beatOf(direction, live.now) !== verdictBeat(sums));
  // Neither gives a battle's result away.
  const ranked = paced(
    () => game,
    RANKED_EVERY,
    () => isCounting,
  );
  const latest = $derived({ game, action: latestAction(game, live.view.feed) });
  const pacedMap = paced(
    () => latest,
    MAPPED_EVERY,
    () => isCounting || !!direction.card,
  );
  const mapped = $derived(live.isReplay ? latest : pacedMap.current);
  const isFresh = $derived(mapped.action !== undefined && live.now - mapped.action.line.at < MARKED_FOR);
  const standing = $derived(live.isReplay || direction.card?.kind === 'race' ? game : ranked.current);
</script>

<div class="layout">
  <Kiosk {direction} {Scenes} {Headline} hasWideCode>
    {#snippet emblem()}<Icon name="hat" />{/snippet}
    {#snippet status()}<Clock />{/snippet}
    {#snippet side()}<Ranking game={standing} />{/snippet}
    <Leader game={standing} />
    <div class="floor">
      {#if game.options.tracking === 'rules'}
        {const settled = $derived(laws(game).filter(({ status }) => status !== 'open'))}
        <h2 class="ruled">The Book of Rules</h2>
        <div class="book"><Book rules={settled.slice(-RULES_SHOWN)} /></div>
      {:else}
        <StageMap
          game={mapped.game}
          {standing}
          action={isFresh ? mapped.action : undefined}
          {closeUp}
          isDecided={!isCounting}
        />
      {/if}
    </div>
    <section class="story" aria-label="Commentary"><Story {direction} /></section>
  </Kiosk>
</div>

<style>
  .layout :global(main) {
    --unit: var(--least-text);
    --least-fitted: var(--least-text);
    --scenes: floor;
    --header-gap: 0.5em;
    --header-size: 1.5em;
    --title-size: 0.9em;
    grid-template: 'header leader' 2.4em 'floor side' 1fr 'floor code' 0 'voice code' 7.2em / minmax(0, 1fr) 15.6em;
    gap: 0.35em 0.6em;
    padding: 0.4em 0.6em 0.55em;
  }
  .layout :global(main.hasWifi) {
    grid-template-rows: 2.4em 1fr 2.5em 7.2em;
  }
  /* A countdown's ring is painted afresh at each step, and thirty a second look smooth. */
  .layout :global([role='timer'] circle) {
    transition-timing-function: steps(3);
  }
  .floor {
    grid-area: floor;
    /* A layer of its own, so that nothing which moves above it has the map drawn again. */
    contain: strict;
    will-change: transform;
  }
  h2 {
    margin: 0.4em 0;
    font-size: 1.3em;
  }
  .book {
    font-size: 1.25em;
  }
  .story {
    --captions: calc(0.4 * var(--unit) + 7.75 * var(--unit) - 100vh);
    grid-area: voice;
    position: relative;
    z-index: 1;
  }
</style>
