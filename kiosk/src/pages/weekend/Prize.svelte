<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  const { prize }: { prize: Partial<Record<string, number>> } = $props();
</script>

{#each Object.entries(prize) as [kind, count] (kind)}
  <span class="inline-strip" role="img" aria-label="{kind} +{count}">+{count}<Icon name={kind} /></span>
{/each}

<style>
  span {
    flex: none;
    gap: 0.1em;
    margin-left: 0.3em;
    font-weight: 800;
  }
</style>
