<script lang="ts">
  import type { InventedName, InventedNames } from '../../../api/generated';
  import { showFailure } from '../../../api/notice.svelte';
  import { useSender } from '../sender';

  const labels = { culture: 'Culture names', lakkar: 'Lakkar names', ships: 'Ship names' };

  const { kinds, onpick }: { kinds: (keyof InventedNames)[]; onpick: (name: InventedName) => void } = $props();
  const sender = useSender();
  let ideas = $state.raw<InventedName[]>([]);

  async function invent(kind: keyof InventedNames): Promise<void> {
    try {
      ideas = (await sender.preview<InventedNames>({ type: 'invent' }))[kind];
    } catch (error) {
      showFailure(error);
    }
  }

  function pick(name: InventedName): void {
    ideas = [];
    onpick(name);
  }
</script>

<div class="columns">
  {#each kinds as kind (kind)}<button type="button" onclick={() => invent(kind)}>{labels[kind]}</button>{/each}
</div>
{#if ideas.length > 0}
  <div class="stack" role="group" aria-label="Suggested names">
    {#each ideas as name, index (index)}
      <button class="idea" type="button" onclick={() => pick(name)}>{name.full}</button>
    {/each}
  </div>
{/if}

<style>
  .idea {
    border-style: dashed;
    font-style: italic;
    font-weight: 500;
    background: none;
  }
</style>
