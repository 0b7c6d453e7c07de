<script lang="ts">
  import type { Proposal } from '../../api/generated';
  import { shapesOf } from '../geometry/edits';
  import { boxOf } from '../geometry/shapes';
  import { lengths } from '../lengths.svelte';
  import Plots from '../Plots.svelte';
  import { isAcross, isDown } from './taping';

  const { plan }: { plan: Proposal } = $props();
  const { x, y, width, height } = $derived(boxOf(shapesOf(plan.layout).flat()));
  let pixels = $state(600);
  /** The height of the figures: about 13 pixels, or less where they would crowd the territories. */
  const em = $derived(Math.min(width / 34, (15 * width) / (pixels || 600)));
  /** Among slanting lines, the few that happen to be straight are not worth a figure. */
  const runs = $derived(plan.tape.runs.every((run) => isAcross(run) || isDown(run)) ? plan.tape.runs : []);
  const [depths, cuts] = $derived([
    [...new Set(runs.filter(isAcross).map(({ from }) => from[1]))],
    runs.filter((run) => isDown(run) && run.from[0] > 0 && run.from[0] < width && em < 22),
  ]);
</script>

<div bind:clientWidth={pixels}>
  <svg
    viewBox="{-3.2 * em} {-2.6 * em} {width + 5.8 * em} {height + 3.3 * em}"
    font-size={em}
    role="img"
    aria-label="The floor, {lengths.size({ width, height })}"
  >
    <g transform="translate({-x} {-y})"><Plots layout={plan.layout} /></g>
    <path d="M0 {-1.6 * em}v{em}m0 {-em / 2}H{width}m0 {-em / 2}v{em}" />
    <path d="M{width + 0.6 * em} 0h{em}m{-em / 2} 0V{height}m{-em / 2} 0h{em}" />
    <text x={width / 2} y={-1.45 * em}>{lengths.exact(width)}</text>
    <text transform="translate({width + 1.45 * em} {height / 2}) rotate(90)">{lengths.exact(height)}</text>
    {#each depths as depth (depth)}
      <text x={-em / 2} y={depth + em / 3} style:text-anchor="end">{lengths.mark(depth)}</text>
    {/each}
    {#each cuts as { from }, index (index)}
      <g transform="translate({from}) scale({em / 18})">
        <rect x="-19" y="1" width="38" height="17" rx="4" />
        <text class="cut" y="14">{lengths.mark(from[0])}</text>
      </g>
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 78dvh;
  }
  path {
    fill: none;
    stroke: var(--gold-deep);
    vector-effect: non-scaling-stroke;
  }
  text {
    fill: var(--gold);
  }
  rect {
    fill: #e9d9b4;
  }
  .cut {
    font-size: 15px;
    fill: var(--ink);
  }
</style>
