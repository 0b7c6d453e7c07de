<script lang="ts">
  import Icon from './Icon.svelte';

  /** A whole screen with one thing to say. */
  const { title, children }: { title: string; children?: import('svelte').Snippet } = $props();
</script>

<main class="stack">
  <span class="hat"><Icon name="hat" /></span>
  <h1>{title}</h1>
  {@render children?.()}
</main>

<style>
  main {
    align-items: center;
    justify-content: center;
    gap: 1rem;
    min-height: 100vh;
    min-height: 100dvh;
    padding: 1.5rem;
    text-align: center;
  }
  .hat {
    font-size: 6rem;
    line-height: 1;
  }
</style>
