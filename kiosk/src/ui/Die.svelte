<script lang="ts">
  /** Where the pips of each face lie, on a grid of nine. */
  const pips = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  const { face, sides = 6 }: { face: number; sides?: number } = $props();
</script>

<svg class="glyph" viewBox="0 0 24 24" role="img" aria-label={String(face)} fill="#1a0d14">
  {#if sides === 6}
    <rect x=".5" y=".5" width="23" height="23" rx="4.5" fill="#fbf3e2" stroke="#1a0d14" />
    {#each pips[face - 1] ?? [] as pip (pip)}
      <circle cx={6.4 + (pip % 3) * 5.6} cy={6.4 + Math.floor(pip / 3) * 5.6} r="2.25" />
    {/each}
  {:else}
    <path d="m12 0 11 6v12l-11 6-11-6V6z" fill="#fbf3e2" stroke="#1a0d14" stroke-linejoin="round" />
    <text x="12" y="12" dy=".33em" font-size={face > 99 ? 11 : 15}>{face}</text>
  {/if}
</svg>
