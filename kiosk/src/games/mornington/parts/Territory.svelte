<script lang="ts" module>
  /**
   * Why a territory stands out: it is chosen, or a tap there would move or attack, or one has yet to reach the hub, or
   * it is somebody else's business.
   */
  export type Light = 'chosen' | 'move' | 'attack' | 'unsent' | 'dimmed';
</script>

<script lang="ts">
  import type { Point, TerritoryView } from '../../../api/generated';
  import { armsOf } from '../../../ui/heraldry';
  import { kinds, sizeOf } from '../game';

  interface Props {
    label: string;
    points: string;
    centre: Point;
    there: TerritoryView;
    seat: number | undefined;
    isHome: boolean;
    showsUnits: boolean;
    isDoubtful: boolean;
    light: Light | undefined;
  }

  const ICON = 21;

  const { label, points, centre, there, seat, isHome, showsUnits, isDoubtful, light }: Props = $props();
  const arms = $derived(seat === undefined ? undefined : armsOf(seat));
  const size = $derived(showsUnits ? sizeOf(there.units) : 0);
  const features = $derived(
    [isHome && 'home', there.plant && 'plant', there.terrain && 'terrain'].filter((name) => typeof name === 'string'),
  );
  const fruit = $derived([...kinds.filter((kind) => there.units[kind] > 0), ...(there.units.invented ? ['lego'] : [])]);
  /** The label and the features share the top line. */
  const labelWidth = $derived(Math.min(label.length, 5) * 12);
  const topLeft = $derived(-(labelWidth + features.length * ICON) / 2);
</script>

<g class={[light, { held: arms }]}>
  <polygon {points} style:fill={arms?.colour} />
  <g transform="translate({centre[0]} {centre[1]})">
    {#if arms}
      {const top = $derived(size ? -22 : -15)}
      <text class="label" x={topLeft + labelWidth / 2} y={top}>{label.slice(0, 5)}</text>
      {#each features as name, index (name)}
        <use href="#{name}" x={topLeft + labelWidth + 2 + index * ICON} y={top - 17} width="19" height="19" />
      {/each}
      {#if size}
        <path d={arms.shape} transform="translate({size > 9 ? -38 : -30} -15) scale(1.25)" />
        <text class="count" x="17" y="12">{size}</text>
        {#each fruit as name, index (name)}
          <use href="#{name}" x={(index - fruit.length / 2) * 20} y="18" width="20" height="20" />
        {/each}
      {:else}
        <path d={arms.shape} transform="translate(-20 -8) scale(1.67)" />
      {/if}
    {:else}
      <text class="label alone" y={features.length ? -8 : 9}>{label.slice(0, 5)}</text>
      {#each features as name, index (name)}
        <use href="#{name}" x={(index - features.length / 2) * 30} y="0" width="28" height="28" />
      {/each}
    {/if}
    {#if isDoubtful}
      <circle cx="33" cy="26" r="13" /><text class="doubt" x="33" y="34">?</text>
    {/if}
  </g>
</g>

<style>
  g {
    fill: var(--gold);
  }
  polygon {
    fill: #2c1839;
    stroke: var(--gold-deep);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .held,
  .held g {
    fill: var(--ink);
  }
  .held polygon {
    stroke: #241226;
  }
  .label {
    font-size: 21px;
  }
  .alone {
    font-size: 27px;
    fill: #b39cc2;
  }
  .count {
    font-size: 39px;
  }
  .move:not(.held) polygon {
    fill: #7a5a1e;
  }
  .move .alone {
    fill: var(--ivory);
  }
  .dimmed {
    opacity: 0.42;
  }
  circle {
    fill: var(--pepper);
    stroke: #fff;
    stroke-width: 2;
  }
  .doubt {
    font-size: 24px;
    fill: #fff;
  }
</style>
