<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  const { texts }: { texts: string[] } = $props();
</script>

{#if texts.length > 0}
  <ul class="stack" aria-label="Warnings">
    {#each texts as text, index (index)}<li><Icon name="warning" /><span>{text}</span></li>{/each}
  </ul>
{/if}

<style>
  ul {
    gap: 0.3rem;
  }
  li {
    display: flex;
    gap: 0.5rem;
    padding: 0.4rem 0.6rem;
    border-left: 3px solid #f0665a;
    border-radius: 0.3rem;
    color: var(--pepper-light);
    background: #c2221c26;
  }
</style>
