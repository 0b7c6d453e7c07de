<script lang="ts">
  import type { Layout, Plot } from '../api/generated';
  import { along, between, distance, heartOf, type Edge } from './geometry/shapes';

  interface Props {
    layout: Layout;
    /** Pixels to a centimetre. Names are left out when they would be too small to read. */
    scale?: number;
    /** Lets a photo show through. */
    isTracing?: boolean;
  }

  /** The writing is laid out for a territory with this much room round its middle. */
  const RADIUS = 48;
  const NAME_LENGTH = 20;

  const { layout, scale = 0, isTracing = false }: Props = $props();
  const shapeOf = (id: string): Plot['shape'] => layout.territories.find((plot) => plot.id === id)?.shape ?? [];
  const featuresOf = (plot: Plot): string[] => (['home', 'plant', 'terrain'] as const).filter((name) => plot[name]);
  const short = (text: string, most: number): string =>
    [...text].length > most ? `${[...text].slice(0, most - 1).join('')}…` : text;

  /** From heart to heart, but clear of the writing. */
  function bridge(from: string, to: string): Edge {
    const [a, b] = [heartOf(shapeOf(from)), heartOf(shapeOf(to))];
    const line: Edge = [a.centre, b.centre];
    const share = (radius: number): number => Math.min(0.45, (0.7 * radius) / (distance(...line) || 1));
    return [along(line, share(a.radius)), along(line, 1 - share(b.radius))];
  }
</script>

<g class={{ tracing: isTracing }}>
  {#each layout.territories as plot, index (plot.id)}
    <polygon class={['ground', featuresOf(plot)[0]]} points={plot.shape.join(' ')} style:--shade={(index * 3) % 5} />
  {/each}
  <path class="tape" d={layout.territories.map(({ shape }) => `M${shape.join(' ')}z`).join('')} />
  {#each layout.parted as [a, b], index (index)}
    <path
      class="wall"
      d={between(shapeOf(a), shapeOf(b))
        .map((edge) => `M${edge.join(' ')}`)
        .join('')}
    />
  {/each}
  {#each layout.joined as ends, index (index)}
    <polyline class="bridge" points={bridge(...ends).join(' ')} />
  {/each}
  {#each layout.territories as plot (plot.id)}
    {const { centre, radius } = $derived(heartOf(plot.shape))}
    {const size = $derived(Math.min(1.5, Math.max(0.3, radius / RADIUS)))}
    {const features = $derived(featuresOf(plot))}
    {const name = $derived(size * scale > 0.7 ? (plot.terrain?.name ?? plot.name) : undefined)}
    {const top = $derived(9 - (features.length ? 16 : 0) - (name ? 7 : 0))}
    <g class={['writing', features[0]]} transform="translate({centre}) scale({size}) translate(0 {top})">
      <text class="label">{short(plot.label, 6)}</text>
      {#if name}<text y="15" style:font-weight="500" font-size={Math.min(13, 172 / Math.min(name.length, NAME_LENGTH))}>
          {short(name, NAME_LENGTH)}
        </text>{/if}
      {#each features as feature, index (feature)}
        <use href="#{feature}" x={(index - features.length / 2) * 28} y={name ? 19 : 5} width="26" height="26" />
      {/each}
    </g>
  {/each}
</g>

<style>
  .ground {
    fill: hsl(277 40% calc(17% + var(--shade) * 1.3%));
  }
  .ground.home {
    fill: #e3b24e;
  }
  .ground.plant {
    fill: #1f5c8f;
  }
  .ground.terrain {
    fill: #2b6a40;
  }
  path,
  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tape {
    stroke: #e9d9b4;
    stroke-width: 3.5;
  }
  .wall {
    stroke: #ff4b3e;
    stroke-width: 10;
  }
  .bridge {
    stroke: var(--leaf);
    stroke-width: 7;
    stroke-dasharray: 0.1 13;
  }
  .writing {
    fill: var(--mist);
  }
  .writing:is(.plant, .terrain) {
    fill: var(--ivory);
  }
  .writing.home {
    fill: var(--ink);
  }
  .label {
    font-size: 27px;
  }
  .tracing .ground {
    fill-opacity: 0.35;
  }
  .tracing .ground:not(.home, .plant, .terrain) {
    fill: none;
  }
  .tracing .tape {
    stroke: #ff5ad5;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }
  .tracing .writing {
    fill: #fff;
    stroke: var(--ink);
    stroke-width: 3;
    paint-order: stroke;
  }
  @media print {
    .ground {
      fill: #fff;
    }
    .ground:is(.home, .plant, .terrain) {
      fill: #ddd;
    }
    .tape {
      stroke: #000;
    }
  }
</style>
