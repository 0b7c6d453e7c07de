<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fitted from '../ui/Fitted.svelte';

  interface Props {
    text: string;
    /** Above the words. */
    lead?: Snippet;
    /** Beside them. */
    children: Snippet;
  }

  /** A picture, and a few large words. */
  const { text, lead, children }: Props = $props();
</script>

<div class="pair">
  <div class="picture row">{@render children()}</div>
  <div class="words stack">
    {#if lead}<div class="lead">{@render lead()}</div>{/if}
    <p><Fitted {text} /></p>
  </div>
</div>

<style>
  .pair {
    display: grid;
    grid-template: minmax(0, 1fr) / 15em 1fr;
    align-items: center;
    gap: 1.4em;
    padding: 0 0.6em;
  }
  .picture {
    justify-content: center;
    gap: 0.3em;
    will-change: transform;
    animation: presented 0.6s cubic-bezier(0.2, 1.3, 0.5, 1);
  }
  .words {
    justify-content: center;
    gap: 0.4em;
    max-height: 100%;
  }
  .lead {
    flex: none;
    font-size: 1.45em;
  }
  p {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    max-height: 5.6em;
    min-height: 0;
    font-size: 2em;
    font-style: italic;
    text-wrap: balance;
  }
  @keyframes presented {
    from {
      transform: scale(0.2);
    }
  }
</style>
