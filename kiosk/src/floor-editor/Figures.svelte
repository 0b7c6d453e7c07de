<script lang="ts">
  import type { Layout, Tape } from '../api/generated';
  import { shapesOf } from './geometry/edits';
  import { boxOf } from './geometry/shapes';
  import { lengths } from './lengths.svelte';

  const { layout, tape }: { layout: Layout; tape: Tape } = $props();
  const count = (feature: 'home' | 'plant'): number => layout.territories.filter((plot) => plot[feature]).length;
  const figures = $derived({
    Floor: lengths.size(boxOf(shapesOf(layout).flat())),
    Territories: layout.territories.length,
    Homes: count('home'),
    Plants: count('plant'),
    Tape: lengths.rough(tape.length, 0),
    'Taping, for two people': `about ${tape.minutes} min`,
  });
</script>

<dl>
  {#each Object.entries(figures) as [name, figure] (name)}
    <div>
      <dt class="quiet">{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  div {
    flex: 1 0 auto;
    padding: 0.35rem 0.6rem;
    border-radius: var(--round);
    background: var(--night);
  }
  dt {
    font-size: 0.8rem;
  }
  dd {
    font-size: 1.25rem;
    font-weight: 800;
    color: var(--gold);
  }
</style>
