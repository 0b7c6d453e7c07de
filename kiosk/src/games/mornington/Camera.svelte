<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Camera } from '../../api/camera.svelte';
  import { counted } from '../../api/words';
  import Badge from '../../ui/Badge.svelte';
  import { labelOf, playerOf, useGame } from './game';
  import Coverage from './parts/Coverage.svelte';
  import FloorMap from './parts/FloorMap.svelte';

  const live = useGame();
  const game = $derived(live.state);
  const camera = new Camera(live);
  let video = $state<HTMLVideoElement>();
  let size = $state({ width: 0, height: 0 });
  const seen = $derived(Object.entries(camera.sighting?.seen ?? {}));
  const lights = $derived(
    Object.fromEntries([
      ...(live.hall?.cameras?.unseen ?? Object.keys(game.territories)).map((at) => [at, 'dimmed'] as const),
      ...seen.map(([at]) => [at, 'chosen'] as const),
    ]),
  );
  const effect = $derived.by(() => {
    if (game.status === 'setup') return 'Nothing is entered until the game starts.';
    if (game.proclaimed) return 'The game is over, so nothing is entered.';
    return game.options.tracking === 'units'
      ? 'A flag that differs from the record marks its territory for a census.'
      : 'A flag that is laid or lifted is entered.';
  });

  onDestroy(() => camera.stop());
</script>

<main>
  <header class="strip">
    <h1 class="grow">Camera</h1>
    {#if camera.stream}<button class="red" onclick={() => camera.stop()}>Stop</button>{/if}
    <a class="button" href="/clerk/{live.id}">Back</a>
  </header>
  <div class="finder">
    <div class="picture" style:--ratio={size.width / size.height || 16 / 9}>
      <video
        bind:this={video}
        bind:videoWidth={size.width}
        bind:videoHeight={size.height}
        muted
        playsinline
        aria-label="What this camera sees"
      ></video>
      <ul aria-label="What it reads">
        {#each seen as [at, flag] (at)}
          {const [x = 0, y = 0] = $derived(camera.sighting?.places[at] ?? [])}
          <li class="strip" style:left="{x * 100}%" style:top="{y * 100}%">
            {labelOf(game, at)}
            {#if flag}<Badge player={playerOf(game, flag)} bare />{/if}
            <span class="unseen">{flag ? playerOf(game, flag).name : 'vacant'}</span>
          </li>
        {/each}
      </ul>
      {#if !camera.stream}
        <div class="start stack centred">
          <p>Hold the phone sideways and high, or put it on a stand with its charger in.</p>
          <button class="gold" onclick={() => video && camera.start(video)}>Start the camera</button>
        </div>
      {/if}
    </div>
  </div>
  <aside class="stack">
    <p role="status">
      {#if camera.fault}
        <b class="fault">{camera.fault}</b>
      {:else if camera.sighting && seen.length === 0}
        <b>This camera reads no label.</b> Come nearer, or raise it.
      {:else if camera.sighting}
        <b>This camera reads {counted(seen.length, 'label')}.</b> {effect}
      {:else}
        <span class="quiet">
          The hub reads the labels in each picture. It keeps no picture, and shows none to anybody.
        </span>
      {/if}
    </p>
    <div class="grow map"><FloorMap {game} memory={live.id} fills {lights} /></div>
    <div class="coverage scrolls"><Coverage /></div>
  </aside>
</main>

<style>
  main {
    display: grid;
    grid-template: 'header' auto 'finder' minmax(0, 2fr) 'aside' minmax(0, 3fr) / 100%;
    gap: 0.4rem;
    height: 100dvh;
    padding: 0.5rem;
  }
  @media (orientation: landscape) {
    main {
      grid-template: 'finder header' auto 'finder aside' minmax(0, 1fr) / 1fr max(15rem, 30%);
    }
  }
  header {
    grid-area: header;
    gap: 0.3rem;
  }
  h1 {
    font-size: 1.2rem;
  }
  .finder {
    grid-area: finder;
    display: grid;
    place-items: center;
    container-type: size;
  }
  .picture {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
    overflow: hidden;
    border: 1px solid var(--gold-deep);
    border-radius: var(--round);
    background: #000;
  }
  video,
  .start {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .start {
    align-items: center;
    justify-content: center;
    padding: 0.8rem;
    background: var(--lacquer);
  }
  li {
    position: absolute;
    gap: 0.15em;
    padding: 0 0.25em;
    border: 1px solid var(--leaf);
    border-radius: 0.3em;
    font-size: 0.8rem;
    font-weight: 800;
    white-space: nowrap;
    background: #170b1fd9;
    transform: translate(-50%, -50%);
  }
  aside {
    --gap: 0.3rem;
    --turn-inset: 100% 0 auto auto;
    grid-area: aside;
    font-size: 0.92rem;
    line-height: 1.15;
  }
  [role='status'] {
    min-height: 3.45em;
  }
  .map {
    min-height: 0;
  }
  .coverage {
    flex: none;
    height: 3.45em;
    margin-right: var(--touch);
  }
</style>
