<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    items: Item[];
    /** Which is shown large. */
    current: number;
    large: Snippet<[Item, number]>;
    small: Snippet<[Item, number]>;
  }

  /** One thing shown large, beside a list of them all. */
  const { title, items, current, large, small }: Props = $props();
  const item = $derived(items[current]);
</script>

<section aria-label={title}>
  {#key current}
    <div class="large">
      {#if item}{@render large(item, current)}{/if}
    </div>
  {/key}
  <div class="framed list">
    <h2 class="one-line">{title}</h2>
    <ol style:font-size="{Math.min(1.35, 14.5 / items.length)}em">
      {#each items as item, index (index)}
        <li class={{ gold: index === current }}>{@render small(item, index)}</li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 1fr);
    gap: 1em;
  }
  .large {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 0.3em;
    background: radial-gradient(closest-side, #6b3f1f99, transparent);
    text-align: center;
    animation: enter 0.7s ease-out;
  }
  .list {
    padding: 0.6em;
    overflow: hidden;
  }
  h2 {
    margin: 0 0.4em 0.4em;
  }
  li {
    padding: 0.1em 0.3em;
    border-radius: 0.3em;
  }
  @keyframes enter {
    from {
      opacity: 0;
      transform: translateX(-3em);
    }
  }
</style>
