<script lang="ts">
  import type { Plot } from '../api/generated';
  import Icon from '../ui/Icon.svelte';
  import type { Editing } from './editing.svelte';
  import { amended } from './geometry/edits';

  const { editing, plot }: { editing: Editing; plot: Plot } = $props();

  function amend(change: Partial<Plot>, field?: string): void {
    editing.draft.change(amended(editing.draft.layout, plot.id, change), field && `${field} of ${plot.id}`);
  }
</script>

<div class="names">
  <label>Label <input bind:value={() => plot.label, (label) => amend({ label }, 'label')} maxlength="5" /></label>
  <label>
    Name
    <input bind:value={() => plot.name ?? '', (name) => amend({ name: name || undefined }, 'name')} maxlength="120" />
  </label>
</div>
<div class="features" role="group" aria-label="In {plot.label}">
  <button aria-pressed={!!plot.home} onclick={() => amend({ home: !plot.home })}><Icon name="home" /> A home</button>
  <button aria-pressed={!!plot.plant} onclick={() => amend({ plant: !plot.plant })}>
    <Icon name="plant" /> A plant
  </button>
  <button aria-pressed={!!plot.terrain} onclick={() => (editing.terrainAt = plot)}>
    <Icon name="terrain" /> <span class="one-line">{plot.terrain?.name ?? 'Terrain…'}</span>
  </button>
</div>

<style>
  .names {
    display: grid;
    grid-template-columns: 5rem 1fr;
    gap: 0.4rem;
  }
  .features {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem;
  }
  button {
    padding-inline: 0.3rem;
    font-size: 0.9rem;
    line-height: 1.3;
  }
</style>
