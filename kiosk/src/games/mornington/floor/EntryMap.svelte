<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Point } from '../../../api/generated';
  import { gestures, type Drag, type Touch } from '../../../floor-editor/gestures';
  import { announce } from '../../../ui/announce';
  import { labelOf } from '../game';
  import FloorMap, { type Drawn } from '../parts/FloorMap.svelte';
  import type { Light } from '../parts/Territory.svelte';
  import type { MoveInput } from './move-input.svelte';
  import { territoriesAlong } from './stroke';
  import type { Zoom } from './zoom.svelte';

  interface Props {
    input: MoveInput;
    zoom: Zoom;
    map?: { drawn: () => Drawn } | undefined;
    /** The territories of the stroke that is being drawn. */
    stroke: string[];
  }

  /** After this long untouched, the map may go after the players whom it follows. */
  const IDLE = 2500;
  const WAYS: [string, Point][] = [
    ['up', [0, -1]],
    ['right', [1, 0]],
    ['down', [0, 1]],
    ['left', [-1, 0]],
  ];

  /** The map that takes taps and strokes. Two fingers move it. */
  let { input, zoom, map = $bindable(), stroke = $bindable() }: Props = $props();
  const game = $derived(input.live.state);
  let line = $state.raw<Point[]>([]);
  let touchedAt = 0;
  let scanned = untrack(() => input.from);
  const lights = $derived.by((): Record<string, Light> => {
    const others = Object.entries(game.territories).filter(
      ([, { holder }]) => holder !== null && zoom.players.length > 0 && !zoom.players.includes(holder),
    );
    const dimmed = Object.fromEntries(others.map(([id]) => [id, 'dimmed'] as const));
    if (stroke.length > 1) return { ...dimmed, ...Object.fromEntries(stroke.map((id) => [id, 'chosen'])) };
    return zoom.isChoosing ? dimmed : { ...dimmed, ...input.lights };
  });

  const handling = $derived(gestures(zoom, { grab, letGo }));

  function grab({ point }: Touch): Drag | undefined {
    if (zoom.isChoosing) return undefined;
    line = [point];
    return {
      move: (to) => (stroke = territoriesAlong((line = [...line, to.point]), zoom.drawn().regions)),
      drop: () => input.stroke(stroke),
    };
  }

  function letGo(): void {
    [line, stroke, touchedAt] = [[], [], Date.now()];
  }

  function pick(at: string): void {
    if (zoom.isChoosing) {
      zoom.follow({ territory: at });
      zoom.isChoosing = false;
    } else {
      input.tap(at);
      announceChoices();
    }
  }

  /** What a tap has lit up, or has asked under the map. */
  function announceChoices(): void {
    const { from, question } = input;
    const lit = (light: Light, verb: string): string => {
      const labels = Object.keys(lights).flatMap((id) =>
        lights[id] === light && id !== from ? labelOf(game, id) : [],
      );
      return labels.length > 0 ? ` Can ${verb} ${labels.join(', ')}.` : '';
    };
    if (question) announce(`${question.is === 'battle' ? 'Who won?' : 'Whose is it?'} The answers follow the map.`);
    else if (from !== undefined)
      announce(`${labelOf(game, from)} is chosen.${lit('attack', 'attack')}${lit('move', 'move to')}`);
  }

  /** The keyboard can go to a territory that is out of sight. */
  function reveal({ target }: FocusEvent): void {
    if (!(target instanceof SVGElement) || !target.matches(':focus-visible')) return;
    const place = [...(target.parentElement?.querySelectorAll('[tabindex]') ?? [])].indexOf(target);
    zoom.reveal(game.floor.territories[place]?.id ?? '');
  }

  // A scanned label is in hand from the start, and a battle's sheet leaves less room for the map.
  $effect(() => {
    const at = scanned ?? input.sheets.shown.find((sheet) => sheet.is === 'battle')?.to;
    if (zoom.drawn().box.height === 0) return;
    if (at !== undefined && zoom.isClose) untrack(() => zoom.reveal(at));
    scanned = undefined;
  });
  onDestroy(() => input.drop());
  $effect(() => {
    const timer = setInterval(() => {
      if (Date.now() - touchedAt > IDLE && line.length === 0 && input.from === undefined && !input.question)
        zoom.catchUp();
    }, IDLE);
    return () => clearInterval(timer);
  });
</script>

<div class="window" onfocusin={reveal}>
  <FloorMap
    bind:this={map}
    {game}
    memory={input.live.id}
    fills
    {lights}
    onpick={pick}
    viewBox={zoom.isClose ? [zoom.box.x, zoom.box.y, zoom.box.width, zoom.box.height].join(' ') : undefined}
    gestures={handling}
  >
    <polyline points={line.join(' ')} />
  </FloorMap>
  {#each WAYS.filter(([, way]) => zoom.isClose && zoom.hasMore(way)) as [name, way] (name)}
    <button class={name} data-repeats aria-label="Look {name}" onclick={() => zoom.pan(way)}><i></i></button>
  {/each}
</div>

<style>
  .window {
    position: relative;
    display: grid;
    height: 100%;
  }
  .window :global(.map > svg) {
    touch-action: none;
  }
  polyline {
    fill: none;
    stroke: #fff;
    stroke-width: 7px;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
    opacity: 0.8;
    pointer-events: none;
  }
  button {
    position: absolute;
    inset: 0;
    width: 3.2rem;
    height: 1.75rem;
    min-height: 0;
    margin: auto;
    padding: 0;
    border-color: var(--gold-deep);
    background: #170b1fd9;
  }
  .left,
  .right {
    width: 1.75rem;
    height: 3.2rem;
  }
  i {
    width: 0.6rem;
    height: 0.6rem;
    border: solid var(--gold);
    border-width: 3px 0 0 3px;
    transform: rotate(var(--turn)) translate(20%, 20%);
  }
  .up {
    --turn: 45deg;
    margin-top: 0;
  }
  .right {
    --turn: 135deg;
    margin-right: 0;
  }
  .down {
    --turn: 225deg;
    margin-bottom: 0;
  }
  .left {
    --turn: 315deg;
    margin-left: 0;
  }
  /* These are here, and not in the map, to keep the spectators' page light. */
  .window :global(polygon.move) {
    stroke: var(--ivory);
    stroke-width: 4;
  }
  .window :global(polygon.unsent) {
    fill: #fff4;
    stroke: var(--gold);
    stroke-dasharray: 16 9;
  }
  .window :global(polygon.attack) {
    stroke: #ff2d1f;
    stroke-width: 9;
    stroke-dasharray: 16 9;
  }
</style>
