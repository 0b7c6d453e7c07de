<script lang="ts">
  import type { Force } from '../../../api/generated';
  import Icon from '../../../ui/Icon.svelte';
  import { kinds } from '../game';

  const { force }: { force: Force } = $props();
</script>

<span>
  {#each kinds.filter((kind) => force[kind] > 0) as kind (kind)}<b>
      <Icon name={kind} label={kind} />{force[kind]}
    </b>{/each}
  {#if force.invented?.length}<b><Icon name="lego" label="invented units" />{force.invented.length}</b>{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 0.45em;
    white-space: nowrap;
  }
</style>
