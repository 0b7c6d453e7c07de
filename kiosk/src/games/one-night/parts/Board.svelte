<script lang="ts" module>
  export type Light = 'recruit' | 'attack' | 'move' | 'aim' | 'chosen';
  /** From one province to another. */
  export type Arrow = [number, number];

  /** The night sky, with this share of a colour such as `#c2221c` in it. */
  function tinted(colour: string, share: number): string {
    const mix = (sky: number, place: number): number =>
      sky + (parseInt(colour.slice(1 + 2 * place, 3 + 2 * place), 16) - sky) * share;
    return `rgb(${[13, 18, 48].map(mix).join(' ')})`;
  }
</script>

<script lang="ts">
  import type { NightUnitView, OneNightView } from '../../../api/generated';
  import { describedAs, onMapKey } from '../../../ui/map-keys';
  import { liveryOf, sides, unitsOf } from '../game';
  import { describe, stacked } from '../pieces';
  import { chart, quartersFor, standing, within, type Site } from './chart';
  import Figure from './Figure.svelte';
  import Resource from './Resource.svelte';

  interface Props {
    game: OneNightView;
    /** In place of the game's own, while they are being placed. */
    units?: NightUnitView[] | undefined;
    lights?: Record<number, Light>;
    arrows?: Arrow[];
    onpick?: (province: number) => void;
  }

  const hints: Record<Light, string> = {
    recruit: 'can recruit here',
    attack: 'can attack',
    move: 'can move here',
    aim: 'can be chosen',
    chosen: 'chosen',
  };
  const signs: Partial<Record<Light, string>> = {
    recruit: 'M-5 0H5M0-5V5',
    attack: 'M-4-4 4 4M4-4-4 4',
    move: 'M-5 2 0-3 5 2',
    aim: 'M0-5a5 5 0 1 0 .01 0',
  };

  /** The map. It fills its parent, and a player has their own homes at the bottom. */
  const { game, units, lights = {}, arrows = [], onpick }: Props = $props();
  const floor = $derived(game.floor);
  const quarters = $derived(game.you ? quartersFor(game, game.you) : 0);
  const { sites, viewBox } = $derived(chart(floor, quarters));
  const bridges = $derived(
    floor.bridges.map((ends) => ends.map((end) => sites[floor.territories.findIndex(({ id }) => id === end)]?.centre)),
  );
  const stacks = $derived(stacked(units ?? Object.values(game.units)));
  const lands = $derived(
    sites.map((site) => {
      const { province } = site;
      const here = stacks.filter(({ unit }) => unit.province === province);
      const homeOf = sides.find((side) => game[side].homes.includes(province));
      const holder = sides.find((side) => game[side].provinces.includes(province));
      const isContested = here.some(({ unit }) => unit.side !== here[0]?.unit.side);
      const built = game.resources.filter((resource) => resource.province === province);
      const owner = holder ?? (game.turn || game.ending ? undefined : homeOf);
      return { site, province, here, owner, isContested, built };
    }),
  );
  // Keyed by a unit across the whole map, so that a stack that moves glides there.
  const figures = $derived(
    lands.flatMap(({ site, here }) =>
      here.map((stack, index) => ({ ...stack, at: standing(site, index, here.length) })),
    ),
  );
  const hotspot = $derived(game.combat?.province ?? game.pile.at(-1)?.target.province);
  const thrusts = $derived.by(() => {
    const { combat } = game;
    const attackers = combat ? unitsOf(game, [...combat.fighters, ...combat.helpers]) : [];
    const all = [...arrows, ...attackers.map(({ province }): Arrow => [province, combat?.province ?? province])];
    return [...new Set(all.map(([from, to]) => arrowBetween(sites[from - 1], sites[to - 1])))].filter(Boolean);
  });

  function arrowBetween(from: Site | undefined, to: Site | undefined): string {
    if (!from || !to || from === to) return '';
    const [[ax, ay], [bx, by]] = [from.centre, to.centre];
    const length = Math.hypot(bx - ax, by - ay);
    const [dx, dy] = [((bx - ax) / length) * to.scale, ((by - ay) / length) * to.scale];
    const tail = Math.max(60, length / to.scale - 38);
    const head = (back: number, aside: number): string =>
      `${bx - dx * back - dy * aside} ${by - dy * back + dx * aside}`;
    return `M${head(tail, -5)} ${head(tail, 5)} ${head(54, 5)} ${head(54, 14)} ${head(34, 0)} ${head(54, -14)} ${head(54, -5)}z`;
  }

  let visited = $state<number>();
  const tabStop = $derived(visited ?? Number(Object.keys(lights)[0] ?? 1));

  function bordersOf(province: number): string {
    const id = floor.territories[province - 1]?.id ?? '';
    const around = floor.borders.filter((ends) => ends.includes(id)).flat();
    const neighbours = floor.territories.filter((other) => other.id !== id && around.includes(other.id));
    return `Borders ${neighbours.map(({ label }) => label).join(', ')}`;
  }

  function account({ site, province, here, owner, isContested, built }: (typeof lands)[number]): string {
    const light = lights[province];
    const parts = [
      floor.territories[province - 1]?.name,
      isContested ? 'contested' : owner ? game[owner].name : 'empty',
      ...here.map(({ unit, ids }) => describe(unit, ids.length) + (isContested ? ` of ${game[unit.side].name}` : '')),
      ...built.map(({ kind }) => kind),
      light && hints[light],
    ];
    return `${site.label}: ${parts.filter(Boolean).join(', ')}`;
  }
</script>

<svg class="pictured" {viewBox} role={onpick ? 'group' : 'img'} aria-label="The map">
  {#each bridges as ends, index (index)}<polyline class="bridge" points={ends.join(' ')} />{/each}
  {#each lands as land (land.province)}
    {const { site, province, owner, isContested } = $derived(land)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <polygon
      class={['land', { owned: owner, contested: isContested, pale: province % 3 === 0 }]}
      style:--ground={owner && tinted(liveryOf(owner), 0.38)}
      style:--border={owner && tinted(liveryOf(owner), 0.7)}
      points={site.points}
      stroke-width={3 * site.scale}
      role={onpick && 'button'}
      tabindex={onpick && (province === tabStop ? 0 : -1)}
      aria-label={onpick && account(land)}
      {@attach onpick && describedAs(bordersOf(province))}
      data-offered={lights[province]}
      onfocus={() => (visited = province)}
      onclick={() => onpick?.(province)}
      onkeydown={(event) => onMapKey(event, () => onpick?.(province))}
    />
  {/each}
  <g class="above" aria-hidden="true">
    {#each lands as { site, province, built, isContested } (province)}
      {const light = $derived(province === hotspot ? 'hot' : lights[province])}
      {#if light}
        <polygon class="light {light}" points={site.points} stroke-width={(light === 'chosen' ? 8 : 5) * site.scale} />
      {/if}
      <g style:transform={within(site, [0, 0])}>
        <text y="-33">{isContested ? `‹${site.label}›` : site.label}</text>
        {#each built as { kind, side, is_upgraded }, index (kind)}
          <g transform="translate({(index - (built.length - 1) / 2) * 23} 46)">
            <Resource {kind} {side} {is_upgraded} />
          </g>
        {/each}
      </g>
    {/each}
    {#each figures as { unit, ids, at } (unit.id)}
      <g class="figure" style:transform={at}>
        {#key unit.size + unit.side + ids.length}<g class="risen"><Figure look={unit} count={ids.length} /></g>{/key}
      </g>
    {/each}
    {#each lands as { site, province, here } (province)}
      {const light = $derived(lights[province])}
      {#if light && signs[light]}
        <g
          class="sign {light}"
          style:transform={here.length ? within(site, [34, -32], 1.15) : within(site, [0, 6], 1.4)}
        >
          <circle r="11" /><path d={signs[light]} />
        </g>
      {/if}
    {/each}
    {#each thrusts as d (d)}<path class="arrow" {d} />{/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }
  .land {
    fill: #17214a;
    stroke: #4a5ca0;
    stroke-linejoin: round;
    outline: none;
  }
  .pale {
    fill: #1c2856;
  }
  .owned {
    fill: var(--ground);
    stroke: var(--border);
  }
  .contested {
    fill: #5b3480;
    stroke: #e3c4ff;
    stroke-dasharray: 6 6;
  }
  [role='button'] {
    cursor: pointer;
  }
  .land:focus-visible {
    fill: #6373b8;
    outline: 5px dotted #fff;
  }
  .bridge {
    stroke: #4a5ca0;
    stroke-width: 10;
    stroke-dasharray: 14 8;
  }
  .above {
    pointer-events: none;
  }
  text {
    font-size: 26px;
    fill: #c9d4f7;
  }
  .recruit,
  .aim {
    color: #ffd977;
  }
  .attack,
  .hot {
    color: #ff5470;
  }
  .move {
    color: #6ef0c2;
  }
  .chosen {
    color: #fff;
  }
  .light {
    fill: currentColor;
    fill-opacity: 0.12;
    stroke: currentColor;
    stroke-linejoin: round;
    transform-box: fill-box;
    transform-origin: center;
    transform: scale(0.93);
  }
  .light.recruit {
    fill-opacity: 0.05;
    stroke-opacity: 0.35;
  }
  .light.move {
    stroke-opacity: 0.5;
  }
  .light:is(.hot, .aim) {
    fill-opacity: 0.28;
  }
  .sign circle {
    fill: currentColor;
  }
  .sign path {
    fill: none;
    stroke: #0a0e22;
    stroke-width: 3;
    stroke-linecap: round;
  }
  .arrow {
    fill: #fff;
    stroke: #0a0e22;
    stroke-width: 2;
  }
  .figure {
    transition: transform 0.4s ease-out;
  }
  .risen {
    animation: risen 0.35s cubic-bezier(0.2, 1.5, 0.5, 1);
  }
  @keyframes risen {
    from {
      transform: scale(0.55);
    }
  }
</style>
