<script lang="ts">
  import type { Point, Proposal } from '../../api/generated';
  import { counted } from '../../api/words';
  import { distance, nearest } from '../geometry/shapes';
  import { lengths } from '../lengths.svelte';

  /** In degrees. No two of its first multiples are near each other. */
  const HUE_STEP = 137.5;

  const { plan }: { plan: Proposal } = $props();
  const { floor, cameras } = $derived(plan);
  const em = $derived(Math.max(floor.width, floor.height) / 36);
  const margin = $derived(50 + 1.2 * em);
  const colourOf = (index: number): string => `hsl(${45 + index * HUE_STEP} 80% 68%)`;
  const labelsOf = (ids: string[]): string =>
    floor.territories.flatMap(({ id, label }) => (ids.includes(id) ? label : [])).join(', ');

  function place([x, y]: Point): string {
    if (y < 0 || y > floor.height) return `${y < 0 ? 'top' : 'bottom'} edge, ${lengths.exact(x)} from the left`;
    return `${x < 0 ? 'left' : 'right'} edge, ${lengths.exact(y)} from the top`;
  }
</script>

<section class="panel stack" aria-label="Cameras">
  <h2 class="ruled">Cameras</h2>
  <p>
    <b>{counted(cameras.stands.length, 'phone')} on stands can do the clerks’ work.</b>
    <span class="quiet">
      Each is held sideways, {lengths.rough(cameras.height)} up and {lengths.rough(50)} back from the tape, and needs a clerk’s
      code and a charger. This is worked out for 1080p video, and has not been tried on a real floor.
    </span>
  </p>
  {#if cameras.unseen.length > 0}
    <p class="fault">
      No stand can read {labelsOf(cameras.unseen)}. Carry a camera round those, or give them to a clerk.
    </p>
  {/if}
  <div class="both">
    <svg
      viewBox="{-margin} {-margin} {floor.width + 2 * margin} {floor.height + 2 * margin}"
      font-size={em * 1.2}
      role="img"
      aria-label="Where the cameras stand"
    >
      {#each floor.territories as { id, label, shape, centre } (id)}
        {const index = $derived(cameras.stands.findIndex(({ sees }) => sees.includes(id)))}
        <polygon points={shape.join(' ')} fill={index < 0 ? 'none' : colourOf(index)} />
        <text class="label" x={centre[0]} y={centre[1] + 0.3 * em} font-size={0.9 * em}>{label}</text>
      {/each}
      {#each cameras.stands as { at, aim }, index (index)}
        <g fill={colourOf(index)} stroke={colourOf(index)}>
          <polyline points={[at, aim].join(' ')} stroke-width={em / 5} />
          <circle cx={aim[0]} cy={aim[1]} r={em / 3} />
          <circle cx={at[0]} cy={at[1]} r={em} />
        </g>
        <text x={at[0]} y={at[1] + 0.4 * em}>{index + 1}</text>
      {/each}
    </svg>
    <ol>
      {#each cameras.stands as { at, aim }, index (index)}
        <li style:--colour={colourOf(index)}>
          At the {place(at)}, aimed at
          <b>{nearest(floor.territories, ({ centre }) => distance(centre, aim), Infinity)?.label}</b>.
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  .both {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: center;
    gap: var(--gap);
    break-inside: avoid;
  }
  svg {
    width: 100%;
    max-height: 60dvh;
  }
  polygon {
    fill-opacity: 0.25;
    stroke: var(--gold-deep);
    vector-effect: non-scaling-stroke;
  }
  text {
    fill: var(--ink);
  }
  .label {
    fill: var(--ivory);
  }
  ol {
    padding-left: 1.8rem;
    list-style: decimal;
  }
  li {
    padding: 0.15rem 0;
  }
  li::marker {
    font-weight: 800;
    color: var(--colour);
  }
</style>
