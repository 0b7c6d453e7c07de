<script lang="ts">
  import type { Snippet } from 'svelte';
  import { announce } from '../../../ui/announce';

  interface Props {
    title: string;
    /** None for a question, which has to be answered. */
    onclose?: () => void;
    children: Snippet;
    /** The buttons that act. They stay under the thumb while the rest scrolls. */
    actions?: Snippet;
  }

  const { title, onclose, children, actions }: Props = $props();
  const heading = $derived(title);

  // A panel that the player opens from the map leaves the focus there.
  $effect(() => {
    const words = `${heading}. The choices follow the map.`;
    if (onclose && document.activeElement instanceof SVGElement) announce(words);
  });
</script>

<section class={['stack', { asks: !onclose }]} aria-label={title}>
  <header class="strip">
    <h2 class="grow one-line" data-landing>{title}</h2>
    {#if onclose}<button aria-label="Back" onclick={onclose}>✕</button>{/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scrolls stack" role="group" aria-label="Details" tabindex="0">{@render children()}</div>
  {#if actions}<footer>{@render actions()}</footer>{/if}
</section>

<style>
  section {
    flex: 1;
    gap: 0.3rem;
    min-height: 0;
    padding: 0.2rem 0.5rem 0.5rem;
    border: 1px solid var(--edge);
    border-radius: 0.7rem;
    background: var(--lacquer);
    animation: raised 0.18s ease-out;
  }
  .asks {
    border-color: var(--gold);
  }
  header {
    flex: none;
    height: 1.9rem;
  }
  h2 {
    letter-spacing: 0.02em;
    line-height: 1.4;
  }
  header button {
    width: var(--touch);
    margin-right: -0.5rem;
    border: 0;
    background: none;
  }
  .scrolls {
    flex: 1;
    gap: 0.35rem;
  }
  .scrolls > :global(*) {
    flex: none;
  }
  footer {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  footer > :global(button) {
    flex: 1 1 auto;
  }
  @media (orientation: landscape) and (min-height: 600px) {
    section {
      flex: 0 1 auto;
      gap: 0.8rem;
      margin-block: auto;
      padding: 0.6rem 0.8rem 0.8rem;
    }
    .scrolls {
      flex: 1 1 auto;
      gap: 0.7rem;
    }
  }
  @keyframes raised {
    from {
      translate: 0 0.6rem;
    }
  }
</style>
