<script lang="ts">
  import Icon from '../ui/Icon.svelte';

  const { title, links }: { title: string; links: Record<string, string> } = $props();
</script>

<header class="row">
  <h1 class="grow"><Icon name="hat" /> {title}</h1>
  <nav class="row">
    {#each Object.entries(links) as [name, href] (name)}<a class="button" {href}>{name}</a>{/each}
  </nav>
</header>

<style>
  h1 {
    min-width: 13rem;
    font-size: 1.7rem;
  }
  @media print {
    nav {
      display: none;
    }
  }
</style>
