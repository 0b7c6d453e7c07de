<script lang="ts">
  import type { StoryView } from '../../api/generated';
  import { useLive } from '../../api/live.svelte';
  import Badge from '../../ui/Badge.svelte';
  import { armsOf } from '../../ui/heraldry';
  import SceneFrame from '../SceneFrame.svelte';
  import Blank from './Blank.svelte';

  /** Of the chart's height. Level players' lines run this far apart. */
  const LINE_GAP = 0.45;
  const MOST_RULINGS = 6;

  const { story }: { story: StoryView | undefined } = $props();
  const live = useLive();
  /** The story is some seconds old, so the chart is carried on to the scores as they stand. */
  const laps = $derived.by(() => {
    const [race, scores] = [story?.race ?? [], live.show?.scores];
    const last = race.at(-1);
    if (!last || !scores || Object.entries(scores).every(([id, score]) => last.scores[id] === score)) return race;
    return [...race, { at: Math.max(last.at, live.view.feed.at(-1)?.at ?? 0), scores }];
  });
  /** Only some games rank their players. */
  const rankOf = (id: string): number => (live.state as { standings?: string[] }).standings?.indexOf(id) ?? 0;
  const [start, end] = $derived([laps[0]?.at ?? 0, laps.at(-1)?.at ?? 0]);
  const most = $derived(Math.max(1, ...laps.flatMap(({ scores }) => Object.values(scores))));
  const step = $derived(Math.ceil(most / MOST_RULINGS));
  const depthOf = (score: number): number => 95 - (90 * score) / most;
  const runners = $derived.by(() => {
    const order = Object.entries(laps.at(-1)?.scores ?? {}).sort(
      ([a, ours], [b, theirs]) => rankOf(a) - rankOf(b) || theirs - ours,
    );
    return order.map(([id, score], place) => {
      const shift = (place - order.length / 2) * LINE_GAP;
      const points = laps.flatMap(({ at, scores }) => {
        const then = scores[id];
        return then === undefined ? [] : [`${(90 * (at - start)) / (end - start || 1)},${depthOf(then) + shift}`];
      });
      const label = (100 * (place + 0.5)) / order.length;
      return { id, score, points: points.join(' '), tether: `M90 ${depthOf(score) + shift}L100 ${label}` };
    });
  });
  const colourOf = (id: string): string => armsOf(live.players[id]?.seat ?? 0).colour;
  const minutes = $derived(Math.round((end - start) / 60_000));
</script>

<SceneFrame title={story ? `The race for ${story.measure}` : 'The race'}>
  {#if laps.length < 2}
    <Blank text="Everybody is still at the starting line." />
  {:else}
    <div class="race">
      <div class="chart">
        {#each { length: Math.floor(most / step) + 1 }, ruling (ruling)}
          <span class="quiet" style:top="{depthOf(ruling * step)}%">{ruling * step}</span>
        {/each}
        <div class="window">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {#each [...runners].reverse() as { id, score, points, tether } (id)}
              <polyline {points} stroke={colourOf(id)} class={{ leading: score === runners[0]?.score }} />
              <path d={tether} stroke={colourOf(id)} />
            {/each}
          </svg>
        </div>
      </div>
      <ol style:--runners={runners.length}>
        {#each runners as { id, score } (id)}
          {const player = $derived(live.players[id])}
          <li>
            {#if player}<Badge {player} />{/if}<b>{score}</b>
          </li>
        {/each}
      </ol>
      <p class="quiet"><span>{minutes > 1 ? `The first ${minutes} minutes` : 'The start'}</span><span>Now</span></p>
    </div>
  {/if}
</SceneFrame>

<style>
  .race {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 1fr 11.5em;
    gap: 0 0.2em;
    padding-left: 1.3em;
  }
  .chart {
    position: relative;
  }
  .chart span {
    position: absolute;
    right: 10%;
    left: 0;
    height: 0;
    border-top: 0.05em solid #ffffff22;
    font-size: max(0.85em, var(--least-text, 0px));
    line-height: 0;
    text-indent: -1.4em;
  }
  /* The window slides one way and the lines the other, so that they are uncovered without being drawn again. */
  .window,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: hidden;
    animation: uncovered 2.4s ease-in-out;
  }
  .window {
    --from: -100%;
  }
  svg {
    --from: 100%;
    fill: none;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  polyline,
  path {
    vector-effect: non-scaling-stroke;
    stroke-width: 0.13em;
  }
  .leading {
    stroke-width: 0.3em;
  }
  path {
    stroke-width: 0.07em;
    stroke-dasharray: 0.05em 0.2em;
  }
  ol {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    font-size: max(min(1.05em, 12.5em / var(--runners)), var(--least-text, 0px));
  }
  ol :global(svg) {
    max-height: calc(16em / var(--runners));
  }
  li,
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
  }
  b {
    flex: none;
    color: var(--gold);
  }
  p {
    margin-right: 10%;
    font-size: max(0.85em, var(--least-text, 0px));
    line-height: 1;
  }
  @keyframes uncovered {
    from {
      transform: translate(var(--from));
    }
  }
</style>
