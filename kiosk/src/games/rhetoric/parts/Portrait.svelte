<script lang="ts">
  import type { Temper } from '../../../api/generated';

  interface Look {
    /** The left brow and eye. The right are their mirror. */
    brow: string;
    eye: string;
    mouth: string;
    ground: string;
  }

  const [open, shut, smiling, narrow] = [
    'M38 49.5q3.5-4 7 0-3.5 3.4-7 0z',
    'M38 49.5q3.5 3 7 0',
    'M38 50.5q3.5-4 7 0',
    'M38 49h7q-3 3.4-7 0z',
  ];
  const looks: Record<Temper, Look> = {
    serene: { brow: 'M37 44q4-3.5 9-1', eye: open, mouth: 'M45 63q5 3 10 0', ground: '#27468f' },
    pleased: { brow: 'M37 43.5q4-4 9-1', eye: smiling, mouth: 'M43.5 62q6.5 6.5 13 0z', ground: '#25774a' },
    unmoved: { brow: 'M37 44h9', eye: narrow, mouth: 'M45.5 64h9', ground: '#4b3f6b' },
    bored: { brow: 'M37 45q4-1 9-3', eye: shut, mouth: 'M50 60.5a2.8 3.6 0 1 0 .01 0z', ground: '#514a58' },
    capricious: { brow: 'M37 41.5l9.5 4', eye: open, mouth: 'M45 65q5-3 10-1.5', ground: '#a81c22' },
    furious: { brow: 'M36.5 41l10.5 6', eye: narrow, mouth: 'M43.5 66.5q6.5-10 13 0z', ground: '#e0301e' },
    displeased: { brow: 'M37 43l9 2', eye: narrow, mouth: 'M44.5 65.5q5.5-4.5 11 0', ground: '#6e1a3c' },
    resolved: { brow: 'M37 43.5q4-4 9-1', eye: shut, mouth: 'M44 62.5q6 5 12 0', ground: '#a67c2e' },
  };
  const pleats = Array.from({ length: 13 }, (_, pleat) => (pleat - 6) * 16);

  const { temper }: { temper: Temper } = $props();
  const look = $derived(looks[temper]);
</script>

<svg
  class="glyph"
  viewBox="0 0 100 100"
  aria-hidden="true"
  stroke="#1a0d14"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <circle cx="50" cy="50" r="48" style:fill={look.ground} stroke="#eec464" stroke-width="2.5" />
  <path fill="#2a1236" stroke="none" d="M20 86q30-22 60 0a47 47 0 0 1-60 0z" />
  {#each pleats as angle (angle)}
    <ellipse cx="50" cy="76" rx="5" ry="11" fill="#fbf3e2" stroke-width=".6" transform="rotate({angle} 50 56)" />
  {/each}
  <path fill="#c8571f" d="M31 55C18 42 28 26 38 27h24c10-1 20 15 7 28z" />
  <path fill="#fdebdc" d="M50 73c-11 0-18-12-18-24 0-9 7-13 12-13q4 0 6 2 2-2 6-2c5 0 12 4 12 13 0 12-7 24-18 24z" />
  <path fill="#eec464" d="m34 30-4-17 11 8 9-13 9 13 11-8-4 17q-16-4-32 0z" />
  <path stroke="#c2221c" stroke-width="4" d="M50 22h0" />
  <path stroke="#fff" stroke-width="3.6" d="M30 12h0M50 7h0M70 12h0" />
  {#each ['', 'matrix(-1 0 0 1 100 0)'] as transform (transform)}
    <g transform={transform || undefined}>
      <circle cx="39.5" cy="58" r="3.4" fill="#f5a79b" stroke="none" />
      <path fill="none" stroke="#7d3a12" stroke-width="1.4" d={look.brow} />
      <path fill={look.eye.endsWith('z') ? '#1a0d14' : 'none'} stroke-width="1.2" d={look.eye} />
    </g>
  {/each}
  <path fill="none" stroke="#c99" d="m50 52-1.5 6h3" />
  <path fill={look.mouth.endsWith('z') ? '#5c0d16' : 'none'} stroke="#c2221c" stroke-width="2" d={look.mouth} />
</svg>

<style>
  circle {
    transition: fill 0.5s;
  }
</style>
