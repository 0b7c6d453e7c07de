<script lang="ts">
  import type { Point } from '../../../api/generated';
  import { distance, middle } from '../../../floor-editor/geometry/shapes';

  interface Props {
    from: Point;
    to: Point;
    hasArrow: boolean;
    isFight: boolean;
  }

  const SPIKES = 12;
  const burst = Array.from({ length: 2 * SPIKES }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / SPIKES, corner % 2 ? 30 : 48];
    return `${reach * Math.cos(angle)},${reach * Math.sin(angle)}`;
  }).join(' ');

  /** A move across the map, or an attack, which ends in a burst. Points are in pixels, and its bulk is in ems. */
  const { from, to, hasArrow, isFight }: Props = $props();
  const angle = $derived(Math.atan2(to[1] - from[1], to[0] - from[0]));
  const [x, y] = $derived(middle([from, to]));
</script>

{#if hasArrow}<div
    class="path"
    style:width="{distance(from, to)}px"
    style:transform="translate({from[0]}px, {from[1]}px) rotate({angle}rad)"
  >
    <svg viewBox="0 0 100 40" preserveAspectRatio="none">
      <path d="M0 15 60 11V0l40 20-40 20V29L0 25z" />
    </svg>
  </div>{/if}
{#if isFight}
  <svg class="burst" viewBox="-52 -52 104 104" style:left="{x}px" style:top="{y}px">
    <polygon points={burst} />
    <path d="M-17-17 15 15M17-17-15 15M6 16 16 6M-6 16-16 6" />
  </svg>
{/if}

<style>
  .path,
  svg {
    position: absolute;
    top: 0;
    left: 0;
    overflow: visible;
    transform-origin: 0 0;
  }
  .path svg {
    top: -0.9em;
    width: 100%;
    height: 1.8em;
    will-change: transform;
    animation: marched 0.4s ease-out;
  }
  path,
  polygon {
    stroke: var(--ink);
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .path path {
    vector-effect: non-scaling-stroke;
    fill: #fff;
    stroke-width: 0.18em;
  }
  .burst {
    width: var(--burst, 4em);
    height: var(--burst, 4em);
    margin: calc(var(--burst, 4em) / -2);
    transform-origin: center;
    animation: struck 0.45s cubic-bezier(0.2, 1.8, 0.5, 1);
  }
  polygon {
    fill: #e5231b;
    stroke: #fff;
    stroke-width: 5;
  }
  .burst path {
    stroke: #fff;
    stroke-width: 6;
  }
  @keyframes marched {
    from {
      transform: scale(0.1, 1);
    }
  }
  @keyframes struck {
    from {
      transform: scale(0);
    }
  }
</style>
