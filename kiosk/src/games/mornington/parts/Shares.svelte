<script lang="ts">
  import type { Force } from '../../../api/generated';
  import { sharesOf } from './counts';

  const { all, onchange }: { all: Force; onchange: (force: Force) => void } = $props();
</script>

{#each Object.entries(sharesOf(all)) as [name, share] (name)}
  <button type="button" onclick={() => onchange(share)}>{name}</button>
{/each}

<style>
  button {
    flex: 1 0 2.6rem;
    padding: 0;
  }
</style>
