<script lang="ts">
  import type { Region } from '../../../api/generated';
  import { armsOf } from '../../../ui/heraldry';
  import { playerOf, sizeOf, territoryOf, type State } from '../game';
  import { clipped, shortName, widthOf } from './lettering.svelte';
  import { clearSpot, connected, place, roomsIn, type Wording } from './placement';

  interface Props {
    game: State;
    id: string;
    regions: Map<string, Region>;
    /** The size of the smallest writing. */
    least: number;
    /** The width of the map. */
    across: number;
    leads: boolean;
  }

  /** The widest that a short name may be, in ems. */
  const SHORT = 6;

  /** What is written on an empire: its ruler's name, its armies and its plants. */
  const { game, id, regions, least, across, leads }: Props = $props();
  const name = $derived(playerOf(game, id).name);
  const short = $derived(
    shortName(
      name,
      Object.values(game.players).map((player) => player.name),
    ),
  );
  const arms = $derived(armsOf(playerOf(game, id).seat));
  const borders = $derived(game.floor.borders);
  // As text, which is equal while the land is, so that the name is placed again only when that changes.
  const land = $derived(JSON.stringify([...regions.keys()].filter((at) => territoryOf(game, at).holder === id)));
  const wordings = $derived.by((): Wording[] => {
    const words = name.split(' ');
    const halves = words.slice(1).map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')]);
    return [[name], ...halves, [clipped(short, SHORT)]].map((lines, index) => ({
      lines,
      width: Math.max(...lines.map(widthOf)),
      isWhole: index <= halves.length,
    }));
  });
  /** The largest part always has the name, and the others have it if it fits. */
  const parts = $derived(
    connected(JSON.parse(land) as string[], borders).map((ids, index) => {
      const own = ids.flatMap((at) => regions.get(at) ?? []);
      const label = place(wordings, roomsIn(own, least), least, across);
      return { own, label: index === 0 || (label?.fits && ids.length > 1) ? label : undefined };
    }),
  );
  const labels = $derived(parts.flatMap(({ label }) => label ?? []));
  /** A part with no name has its ruler's shape, so that it is not known by colour alone. */
  const markers = $derived(
    parts.flatMap(({ own, label }) =>
      own.flatMap((region, index) => {
        const { units, plant } = territoryOf(game, region.id);
        const army = game.options.tracking === 'units' && sizeOf(units) > 1 ? sizeOf(units) : undefined;
        const hasShape = !label && index === 0;
        const width = least * ((army ? 1.6 : 0) + (plant ? 1.1 : 0) + (hasShape ? 1.2 : 0));
        const spot = width > 0 && clearSpot(region, width, 1.2 * least, labels);
        return spot
          ? [{ at: region.id, x: spot[0] - width / 2, y: spot[1], army, plant: !!plant, hasShape, width }]
          : [];
      }),
    ),
  );
</script>

{#each markers as { at, x, y, army, plant, hasShape, width } (at)}
  <g transform="translate({x} {y}) scale({least / 32})">
    {#if hasShape}<path d={arms.shape} transform="translate(0 -17) scale(1.42)" />{/if}
    {#if plant}<use href="#plant" x={hasShape ? 39 : 0} y="-16" width="30" height="30" opacity=".55" />{/if}
    {#if army}
      {const left = $derived((width * 32) / least - 51)}
      <rect x={left} y="-19" width="51" height="38" rx="19" />
      <text x={left + 25.5} y="10">{army}</text>
    {/if}
  </g>
{/each}
{#each labels as { centre: [x, y], lines, size, width, height, fits }, index (index)}
  {#each lines as line, row (row)}
    <text
      class="name"
      {x}
      y={y - height / 2 + (row + 0.78) * size}
      font-size={size}
      stroke={arms.colour}
      stroke-width={fits ? 0 : least / 4}
      textLength={fits ? undefined : width}
      lengthAdjust="spacingAndGlyphs"
    >
      {line}
    </text>
  {/each}
  {#if leads && index === 0}
    {const side = $derived(1.9 * least)}
    <use
      class="crown"
      href="#home"
      x={x - side / 2}
      y={Math.max(-0.1 * side, y - height / 2 - 0.9 * side)}
      width={side}
      height={side}
    />
  {/if}
{/each}

<style>
  g,
  .name {
    fill: var(--ink);
  }
  g text {
    font-size: 32px;
    fill: var(--ivory);
  }
  .name,
  .crown {
    paint-order: stroke;
    stroke-linejoin: round;
  }
  .crown {
    fill: #ffd84d;
    stroke: var(--ink);
    stroke-width: 4;
  }
</style>
