<script lang="ts">
  import type { LayoutReview, Plot } from '../api/generated';
  import type { Camera } from './camera.svelte';
  import type { Editing } from './editing.svelte';
  import { along, distance, edges, heartOf, legs, middle, type Box, type Edge } from './geometry/shapes';
  import { gestures } from './gestures';
  import { lengths } from './lengths.svelte';
  import Plots from './Plots.svelte';

  interface Props {
    editing: Editing;
    camera: Camera;
    review: LayoutReview | undefined;
    underlay: (Box & { href: string }) | undefined;
  }

  /** In pixels: a side that is shorter has no room for its length. */
  const LEAST_MEASURED = 56;

  const { editing, camera, review, underlay }: Props = $props();
  const { x, y, width, height } = $derived(camera.box);
  const pixel = $derived(1 / camera.scale);
  const plots = $derived(new Map(editing.layout.territories.map((plot) => [plot.id, plot])));
  const warned = $derived(new Set(review?.warnings.flatMap(({ territories }) => territories)));
  const line = $derived(editing.aim ? [...editing.line, editing.aim] : editing.line);
  const sides = $derived(editing.tool === 'adjust' && editing.chosen ? edges(editing.chosen.shape) : []);
  const measured = $derived([...sides, ...legs(line)].filter((edge) => distance(...edge) > LEAST_MEASURED * pixel));
  const links = $derived(
    (editing.tool === 'borders' ? (review?.borders ?? []) : []).flatMap(([a, b]) => {
      const [from, to] = [plots.get(a), plots.get(b)];
      if (!from || !to) return [];
      const link: Edge = [heartOf(from.shape).centre, heartOf(to.shape).centre];
      return `M${along(link, 0.39)} ${along(link, 0.61)}`;
    }),
  );
  const bearing = ([a, b]: Edge): number => (Math.atan((b[1] - a[1]) / (b[0] - a[0] || 1e-9)) * 180) / Math.PI;
  const placed = (edge: Edge): string => `translate(${middle(edge)}) rotate(${bearing(edge)}) scale(${pixel})`;
  const describe = ({ label, name, home, plant, terrain }: Plot): string =>
    `${label}: ${[name, home && 'home', plant && 'plant', terrain?.name].filter(Boolean).join(', ') || 'empty'}`;
</script>

<svg
  class={editing.tool}
  viewBox="{x} {y} {width} {height}"
  role="group"
  aria-label="The floor"
  {@attach gestures(camera, editing)}
>
  <pattern id="squares" width={lengths.one} height={lengths.one} patternUnits="userSpaceOnUse">
    <path d="M0 0H{lengths.one}V{lengths.one}H0z" fill="none" stroke="#543a6670" stroke-width={pixel} />
  </pattern>
  <pattern id="hatching" width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <rect width="4" height="14" fill="#ff4b3e70" />
  </pattern>
  {#if lengths.one > 6 * pixel}<rect {x} {y} {width} {height} fill="url(#squares)" />{/if}
  {#if underlay}<image {...underlay} preserveAspectRatio="none" />{/if}
  <Plots layout={editing.layout} scale={camera.scale} isTracing={!!underlay} />
  <path class="links" d={links.join('')} />
  {#each plots as [id, plot] (id)}
    <polygon
      points={plot.shape.join(' ')}
      fill={warned.has(id) ? 'url(#hatching)' : 'transparent'}
      role="button"
      tabindex="0"
      aria-label={describe(plot)}
      onkeydown={({ key }) => {
        if (key === 'Enter' || key === ' ') editing.pick(plot);
      }}
    />
  {/each}
  <g class="marks">
    {#if editing.chosen}<polygon class="chosen" points={editing.chosen.shape.join(' ')} />{/if}
    <polyline points={line.join(' ')} />
    {#each sides as side, index (index)}
      <rect x="-9" y="-4" width="18" height="8" rx="4" transform={placed(side)} />
    {/each}
    {#each [...sides.map(([corner]) => corner), ...line] as corner, index (index)}
      <circle r="6.5" transform="translate({corner}) scale({pixel})" />
    {/each}
    {#each measured as edge, index (index)}
      <text y="-9" transform={placed(edge)}>{lengths.exact(distance(...edge))}</text>
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    touch-action: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    cursor: grab;
  }
  polygon {
    cursor: pointer;
  }
  svg:is(.draw, .split),
  :is(.draw, .split) polygon {
    cursor: crosshair;
  }
  .links {
    stroke: var(--leaf);
    stroke-width: 6;
    stroke-linecap: round;
  }
  .marks {
    fill: #fff;
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .chosen,
  polyline {
    fill: #5fe3df2e;
    stroke: #5fe3df;
    stroke-width: 4;
    vector-effect: non-scaling-stroke;
  }
  .split polyline {
    fill: none;
  }
  text {
    font-size: 15px;
    stroke-width: 4;
    paint-order: stroke;
  }
</style>
