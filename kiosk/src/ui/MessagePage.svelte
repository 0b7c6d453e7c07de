<script lang="ts">
  import Hat from './Hat.svelte';

  /** A whole screen with one thing to say. */
  const { title, children }: { title: string; children?: import('svelte').Snippet } = $props();
</script>

<main class="stack">
  <Hat size="6rem" />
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
</style>
