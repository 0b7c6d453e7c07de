<script lang="ts" module>
  import type { Region } from '../../../api/generated';

  /** The floor as it is drawn, turned and stretched, and the pixels that it has. */
  export interface Drawn {
    regions: Region[];
    width: number;
    height: number;
    box: { width: number; height: number };
  }

  export const MARGIN = 12;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import type { MorningtonView } from '../../../api/generated';
  import { recall, remember } from '../../../api/storage';
  import Icon from '../../../ui/Icon.svelte';
  import { playerOf, territoryOf } from '../game';
  import Territory, { type Light } from './Territory.svelte';
  import { turned } from './turning';

  interface Props {
    game: MorningtonView;
    /** The name under which this device remembers which way it has turned the map. */
    memory: string;
    /** Fills its parent, and on a phone stands on end. Otherwise it is as tall as it needs to be. */
    fills?: boolean;
    /** For a census, which shows units whatever the hub follows. */
    counts?: boolean;
    lights?: Record<string, Light>;
    /** The buttons that lie over the territories, if they can be picked. */
    targets?: Snippet<[Region[]]> | undefined;
    /** The part to show, if not all of it. */
    viewBox?: string | undefined;
    gestures?: Attachment<SVGSVGElement>;
    /** Drawn over the territories. */
    children?: Snippet | undefined;
  }

  const {
    game,
    memory,
    fills = false,
    counts = false,
    lights = {},
    targets,
    viewBox,
    gestures,
    children,
  }: Props = $props();
  const floor = $derived(game.floor);
  let box = $state({ width: 0, height: 0 });
  let chosenTurns = $derived(recall<number | undefined>(`turn ${memory}`, undefined));
  // Settled once, so that the map never turns by itself under a finger.
  const isUprightPhone = matchMedia('(max-width: 699px) and (orientation: portrait)').matches;
  const fitsBetterTurned = $derived(fills && isUprightPhone && floor.width > floor.height);
  const turns = $derived(chosenTurns ?? (fitsBetterTurned ? 1 : 0));
  const { width, height, regions } = $derived(turned(floor, turns, fills ? box : undefined));
  export const drawn = (): Drawn => ({ regions, width, height, box });
  const homes = $derived(Object.values(game.players).map(({ home }) => home));
  const showsUnits = $derived(counts || game.options.tracking === 'units');
  const doubtful = $derived(game.desk?.doubtful_territories ?? []);
  const joining = (ends: string[]): string =>
    regions
      .filter(({ id }) => ends.includes(id))
      .map(({ centre }) => centre)
      .join(' ');

  function turn(): void {
    chosenTurns = (turns + 1) % 4;
    remember(`turn ${memory}`, chosenTurns);
  }
</script>

<div class={['map', { fills }]} bind:clientWidth={box.width} bind:clientHeight={box.height}>
  <svg
    class="pictured"
    viewBox={viewBox ?? `${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
    {@attach gestures}
    role={targets ? 'group' : 'img'}
    aria-label="The floor"
  >
    {#if floor.bridges.length === 0}<rect x="-8" y="-8" width={width + 16} height={height + 16} rx="8" />{/if}
    {#each floor.bridges as ends (ends)}<polyline class="bridge" points={joining(ends)} />{/each}
    {#each regions as { id, label, shape, centre } (id)}
      {const there = $derived(territoryOf(game, id))}
      {const seat = $derived(there.holder === null ? undefined : playerOf(game, there.holder).seat)}
      <Territory
        {label}
        points={shape.join(' ')}
        {centre}
        {there}
        {seat}
        {showsUnits}
        isHome={homes.includes(id)}
        isDoubtful={doubtful.includes(id)}
        light={lights[id]}
      />
    {/each}
    {#each game.passages as ends (ends)}<polyline class="passage" points={joining(ends)} />{/each}
    {@render targets?.(regions)}
    {#each regions.filter(({ id }) => lights[id] === 'chosen') as { id, shape } (id)}
      <polygon class="halo" points={shape.join(' ')} />
    {/each}
    {@render children?.()}
  </svg>
  <button type="button" aria-label="Turn the map" title="Turn the map" onclick={turn}><Icon name="turn" /></button>
</div>

<style>
  .map {
    position: relative;
  }
  .fills {
    height: 100%;
  }
  svg {
    display: block;
    width: 100%;
    user-select: none;
    touch-action: manipulation;
  }
  .fills svg {
    position: absolute;
    height: 100%;
  }
  rect {
    fill: var(--night);
    stroke: var(--gold);
    stroke-width: 3;
  }
  polyline {
    fill: none;
    stroke-linecap: round;
  }
  .bridge {
    stroke: var(--gold-deep);
    stroke-width: 12;
  }
  .passage {
    stroke: #fff;
    stroke-width: 6;
    stroke-dasharray: 0.1 13;
    filter: drop-shadow(0 0 2px #000);
  }
  .halo {
    fill: none;
    stroke: #fff;
    stroke-width: 9;
    stroke-linejoin: round;
    filter: drop-shadow(0 0 4px #000) drop-shadow(0 0 2px #000);
    pointer-events: none;
  }
  /* A screen says where the button stands, clear of the territories. */
  button {
    position: absolute;
    inset: var(--turn-inset, auto 0 100% auto);
    width: var(--touch);
    padding: 0;
    color: var(--gold);
    border-color: transparent;
    background: none;
  }
</style>
