<script lang="ts">
  import type { NightColour } from '../../../api/generated';
  import { liveryOf } from '../game';
  import { callings, type Look } from '../pieces';

  interface Props {
    look: Look;
    count?: number;
    /** A core by itself has no marker. */
    isBare?: boolean;
  }

  const HEIGHTS = { queen: 42, drone: 33, pawn: 25, grunt: 20 };

  /** A unit inside an SVG. It stands on the origin, and is at most 34 wide and 48 high. */
  const { look, count = 1, isBare = false }: Props = $props();
  const { side, size, colour, cores, is_blind, is_demoralised } = $derived(look);
  const height = $derived(HEIGHTS[size]);
  const reach = $derived(height * 0.24 + 7.5);
  const livery = $derived(liveryOf(side));
</script>

{#snippet pyramid(colour: NightColour, tall: number)}
  {const { lit, shaded, sign } = $derived(callings[colour])}
  {const half = $derived(tall * 0.24 + 6)}
  <path class="glass" fill={shaded} d="M0 {-tall} {half} -3 {half * 0.5} 1 {-half} -1z" />
  <path fill={lit} d="M0 {-tall} {half * 0.5} 1 {-half} -1z" />
  <path class="glint" d="M0 {-tall} {-half * 0.55} -1 {-half} -1z" />
  <path
    fill={colour === 'black' ? '#dfe6ff' : '#0a0e22'}
    transform="translate(-1 {-tall * 0.28}) scale({0.5 + tall / 60})"
    d={sign}
  />
{/snippet}

<g transform={is_demoralised ? 'rotate(-14)' : undefined} opacity={is_demoralised ? 0.75 : 1}>
  {#if size === 'grunt'}
    <rect class="edged" x="-11" y="-21" width="22" height="22" rx={side === 'south' ? 11 : 4} fill={livery} />
    <text y="-4" font-size="18" fill="#0a0e22">{count}</text>
  {:else}
    {#if !isBare}<path fill={livery} d="M{-reach} -2 {reach} -6v4L{reach * 0.47} 5 {-reach} 2z" />{/if}
    {@render pyramid(colour, height)}
    {#if !isBare}<path
        class="edged"
        fill={livery}
        d="M0 {-height - 5}{side === 'south' ? 'a5.5 5.5 0 1 0 .01 0z' : 'h5v10h-10v-10z'}"
      />{/if}
    {#each cores ?? [] as core, depth (depth)}
      <g transform="translate({depth ? 9 : -9} 5) scale(.5)">{@render pyramid(core, 25)}</g>
    {/each}
    {#if count > 1}<text class="count" x="12" y={12 - height * 0.9} font-size="17">{count}</text>{/if}
  {/if}
</g>
{#if is_blind}<path class="blindfold" d="M-12 {-height * 0.62 - 4}l24 -3v6l-24 3z" />{/if}
{#if is_demoralised}<path class="edged" fill="#fff" d="M-15 {-height}h5v6h4l-6.5 7-6.5-7h4z" />{/if}

<style>
  .glass {
    stroke: #dfe6ffd0;
    stroke-width: 1.8;
    stroke-linejoin: round;
  }
  .glint {
    fill: #ffffff4d;
  }
  .edged {
    stroke: #0a0e22;
    stroke-linejoin: round;
  }
  .blindfold {
    fill: #000;
    stroke: #fff;
    stroke-width: 1.3;
  }
  .count {
    fill: #fff;
    stroke: #0a0e22;
    stroke-width: 3.5;
    paint-order: stroke;
  }
</style>
