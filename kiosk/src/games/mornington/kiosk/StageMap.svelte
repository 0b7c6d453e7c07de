<script lang="ts">
  import type { Point, Region } from '../../../api/generated';
  import { seated } from '../../../api/players';
  import { recall, remember } from '../../../api/storage';
  import { boxOf } from '../../../floor-editor/geometry/shapes';
  import { armsOf } from '../../../ui/heraldry';
  import Icon from '../../../ui/Icon.svelte';
  import { territoryOf, useGame, type State } from '../game';
  import { headline } from '../parts/news';
  import { turned } from '../parts/turning';
  import type { Action } from './action';
  import Arrow from './Arrow.svelte';
  import Empire from './Empire.svelte';
  import Spotlight from './Spotlight.svelte';

  interface Props {
    game: State;
    /** The game as the standings show it, so that the crown changes hands with them. */
    standing: State;
    /** The latest move or battle, while it is fresh. */
    action: Action | undefined;
    /** What the map closes in on. */
    closeUp: Action | undefined;
    isDecided: boolean;
  }

  /** The length in ems of an unseen element, which gives the size of the smallest writing. */
  const RULER = 10;
  const CLOSEST = 2;
  /** The share of the map's room that a close-up's territories may fill. */
  const FRAMED = 0.55;
  /** They stand above the middle, since a battle's sum rises over the map's foot. */
  const EYE_LEVEL = 0.46;

  /** The floor as the hall sees it, with each empire as one shape. It is drawn in pixels, so that its writing is true. */
  const { game, standing, action, closeUp, isDecided }: Props = $props();
  const memory = `turn kiosk ${useGame().id}`;
  let turns = $state(recall(memory, 0));
  let [width, height, ruler] = $state([0, 0, 0]);
  const least = $derived(ruler / RULER);
  const floor = $derived(game.floor);
  const drawn = $derived.by(() => {
    const room = { width: width - least / 2, height: height - least / 2 };
    const whole = turned(floor, turns, room);
    return turned(floor, turns, room, Math.min(room.width / whole.width, room.height / whole.height));
  });
  const regions = $derived(new Map(drawn.regions.map((region) => [region.id, region])));
  const centreOf = (id: string): Point => regions.get(id)?.centre ?? [0, 0];
  const outline = (some: Region[]): string => some.map(({ shape }) => `M${shape.join(' ')}z`).join('');
  const heldBy = (id: string | null): Region[] =>
    drawn.regions.filter((region) => territoryOf(game, region.id).holder === id);
  const empty = $derived(heldBy(null));
  const leader = $derived.by(() => {
    const [first, second] = headline(standing).seats;
    return second === undefined ? first : undefined;
  });
  const camera = $derived.by(() => {
    const [left, top] = [Math.round((width - drawn.width) / 2), Math.round((height - drawn.height) / 2)];
    const corners = [closeUp?.from, closeUp?.to].flatMap((id) => regions.get(id ?? '')?.shape ?? []);
    if (corners.length === 0) return `translate(${left}px, ${top}px) scale(1)`;
    const box = boxOf(corners);
    const zoom = Math.max(1, Math.min(CLOSEST, (FRAMED * width) / box.width, (FRAMED * height) / box.height));
    // The map's edge comes no further in than it has to.
    const within = (wanted: number, room: number, length: number): number =>
      Math.round(length < room ? (room - length) / 2 : Math.max(room - length - least, Math.min(least, wanted)));
    const x = within(width / 2 - zoom * (box.x + box.width / 2), width, zoom * drawn.width);
    const y = within(EYE_LEVEL * height - zoom * (box.y + box.height / 2), 2 * EYE_LEVEL * height, zoom * drawn.height);
    return `translate(${x}px, ${y}px) scale(${zoom})`;
  });
  const marked = $derived(closeUp ?? action);
  /** Shields and arrows grow with the territory that they stand on. */
  const bulk = $derived.by(() => {
    const { width, height } = boxOf(regions.get(marked?.to ?? '')?.shape ?? [[0, 0]]);
    return Math.max(least, Math.min(width, height) / 3.2);
  });

  function turn(): void {
    turns = (turns + 1) % 4;
    remember(memory, turns);
  }
</script>

<div class="map cover" role="img" aria-label="The floor" bind:clientWidth={width} bind:clientHeight={height}>
  <i style:width="{RULER}em" bind:clientWidth={ruler}></i>
  {#if width > least && least > 0}
    <div
      class={['camera', { closeUp }]}
      style:width="{drawn.width}px"
      style:height="{drawn.height}px"
      style:transform={camera}
    >
      <svg>
        {#each floor.bridges as ends (ends)}<polyline class="bridge" points={ends.map(centreOf).join(' ')} />{/each}
        <path class="empty" d={outline(empty)} />
        {#each empty as { id, label, centre: [x, y] } (id)}
          {const { plant, terrain } = $derived(territoryOf(game, id))}
          {#if plant ?? terrain}
            <use
              href={plant ? '#plant' : '#terrain'}
              x={x - 0.7 * least}
              y={y - 0.7 * least}
              width={1.4 * least}
              height={1.4 * least}
            />
          {:else}
            <text {x} y={y + 0.3 * least}>{label.slice(0, 5)}</text>
          {/if}
        {/each}
        <!-- An empire is filled over its own outlines, which hides the borders within it. The leader's is on top. -->
        {#each seated(game).sort(([a], [b]) => Number(a === leader) - Number(b === leader)) as [id, { seat }] (id)}
          {const [d, colour] = $derived([outline(heldBy(id)), armsOf(seat).colour])}
          {#if id === leader}<path class="halo" {d} />{/if}
          <path class="border" {d} />
          <path class="empire" {d} fill={colour} stroke={colour} />
        {/each}
        {#each game.passages as ends (ends)}<polyline class="passage" points={ends.map(centreOf).join(' ')} />{/each}
        {#each seated(game) as [id] (id)}<Empire
            {game}
            {id}
            {regions}
            {least}
            across={drawn.width}
            leads={id === leader}
          />{/each}
      </svg>
      <div style:font-size="{bulk}px">
        {#if closeUp}<Spotlight action={closeUp} {regions} {isDecided} />{/if}
        {#if marked?.from !== undefined}
          {#key marked.line.seq}
            <Arrow
              from={centreOf(marked.from)}
              to={centreOf(marked.to)}
              hasArrow={!closeUp?.fight}
              isFight={marked.fight !== undefined}
            />
          {/key}
        {/if}
      </div>
    </div>
  {/if}
</div>
<button type="button" aria-label="Turn the map" title="Turn the map" onclick={turn}><Icon name="turn" /></button>

<style>
  .map {
    border-radius: 0.4em;
  }
  i {
    position: absolute;
  }
  .camera {
    position: absolute;
    transform-origin: 0 0;
    transition: transform 0.5s ease-in-out;
  }
  .closeUp {
    --burst: 1.9em;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .empty {
    fill: #2c1839;
    stroke: #543a66;
    stroke-width: 0.07em;
  }
  use {
    fill: var(--gold-deep);
  }
  text {
    fill: #75588a;
  }
  .halo {
    stroke: #fff;
    stroke-width: 0.62em;
  }
  .border {
    stroke: var(--ink);
    stroke-width: 0.32em;
  }
  .empire {
    stroke-width: 0.07em;
  }
  .bridge {
    stroke: var(--gold-deep);
    stroke-width: 0.4em;
  }
  .passage {
    stroke: #fff;
    stroke-width: 0.25em;
    stroke-dasharray: 0.01em 0.5em;
  }
  button {
    position: absolute;
    padding: 0 0.4em;
    color: var(--gold);
    background: var(--night);
    opacity: 0;
  }
  .map:hover + button,
  button:hover,
  button:focus-visible {
    opacity: 1;
  }
</style>
