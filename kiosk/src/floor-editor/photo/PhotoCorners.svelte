<script lang="ts">
  import type { Point } from '../../api/generated';
  import { isPlausible, perspective, type Corners } from './photo';

  const NAMES = ['Far left', 'Far right', 'Near right', 'Near left'];
  const NUDGE = 0.002;
  const nudges: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  let { source, corners = $bindable() }: { source: string; corners: Corners } = $props();
  let size = $state({ width: 1, height: 1 });
  /** The corner that is being dragged, and the pixel at which it would be at the picture's top left. */
  let held = $state.raw<{ index: number; origin: Point }>();
  const mesh = $derived.by(() => {
    const project = perspective(corners);
    return [0.25, 0.5, 0.75].map((at) => `M${project(at, 0)} ${project(at, 1)}M${project(0, at)} ${project(1, at)}`);
  });

  /** A corner may be a little outside the picture. */
  function put(index: number, point: Point): void {
    const [x = 0, y = 0] = point.map((share) => Math.min(1.04, Math.max(-0.04, share)));
    corners = corners.with(index, [x, y]) as Corners;
  }
</script>

<div class="photo" bind:clientWidth={size.width} bind:clientHeight={size.height}>
  <img src={source} alt="The floor, as it was photographed" draggable="false" />
  <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
    <polygon points={corners.join(' ')} />
    {#if isPlausible(corners)}<path d={mesh.join('')} />{/if}
  </svg>
  {#each corners as [x, y], index (index)}
    <button
      type="button"
      aria-label="{NAMES[index]} corner"
      style:left="{100 * x}%"
      style:top="{100 * y}%"
      onpointerdown={({ currentTarget, pointerId, clientX, clientY }) => {
        currentTarget.setPointerCapture(pointerId);
        held = { index, origin: [clientX - x * size.width, clientY - y * size.height] };
      }}
      onpointermove={({ clientX, clientY }) => {
        if (held?.index === index)
          put(index, [(clientX - held.origin[0]) / size.width, (clientY - held.origin[1]) / size.height]);
      }}
      onlostpointercapture={() => (held = undefined)}
      onkeydown={(event) => {
        const nudge = nudges[event.key];
        if (!nudge) return;
        event.preventDefault();
        put(index, [x + nudge[0] * NUDGE, y + nudge[1] * NUDGE]);
      }}
    ></button>
    {#if held?.index === index}
      <!-- A finger hides the very spot that it is placing. -->
      <div class="loupe" style:left={x < 0.5 ? 'auto' : 0}>
        <img
          src={source}
          alt=""
          style:width="{3 * size.width}px"
          style:transform="translate({-100 * x}%, {-100 * y}%)"
        />
      </div>
    {/if}
  {/each}
</div>

<style>
  .photo {
    position: relative;
    align-self: center;
    margin: 0.6rem 1.2rem;
    user-select: none;
  }
  .photo > img {
    display: block;
    max-width: 100%;
    max-height: 48dvh;
    border-radius: 0.3rem;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    filter: drop-shadow(0 0 1px #000);
  }
  polygon,
  path {
    fill: #eec46418;
    stroke: var(--gold);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  path {
    stroke-width: 1;
    stroke-dasharray: 3 4;
  }
  button {
    position: absolute;
    width: var(--touch);
    translate: -50% -50%;
    border: 3px solid var(--gold);
    border-radius: 50%;
    background: radial-gradient(circle, var(--ivory) 2px, #170b1f55 3px);
    cursor: grab;
    touch-action: none;
  }
  .loupe {
    position: absolute;
    z-index: 1;
    inset: 0 0 auto auto;
    width: 6.5rem;
    height: 6.5rem;
    overflow: hidden;
    border: 3px solid var(--gold);
    border-radius: 50%;
    background: var(--night);
    pointer-events: none;
  }
  .loupe img,
  .loupe::after {
    position: absolute;
    inset: 50% auto auto 50%;
  }
  .loupe::after {
    content: '';
    padding: 5px;
    translate: -50% -50%;
    border: 2px solid var(--pepper);
    border-radius: 50%;
  }
</style>
