<script lang="ts">
  import type { Snippet } from 'svelte';
  import { announce } from './announce';

  /** Something that floats over a screen until it is acted on or dismissed. */
  const { label, isLow, children }: { label: string; isLow?: boolean; children: Snippet } = $props();
  let isDismissed = $state(false);

  /** A live region announces its changes, but not its own arrival. */
  const announceArrival = (words: HTMLElement): void => announce(words.innerText);
</script>

{#if !isDismissed}
  <aside class={['strip', { low: isLow }]} aria-label={label} aria-live="polite">
    <div class="row grow" {@attach announceArrival}>{@render children()}</div>
    <button aria-label="Not now" onclick={() => (isDismissed = true)}>✕</button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    z-index: 15;
    inset: 3.6rem 0.4rem auto;
    gap: 0.5rem;
    max-width: 38rem;
    margin: auto;
    padding: 0.5rem 0.5rem 0.5rem 0.9rem;
    border: 2px solid var(--gold);
    border-radius: var(--round);
    background: var(--night);
    box-shadow: 0 0.3rem 1.6rem #000;
  }
  .low {
    inset-block: auto 0.4rem;
  }
  div > :global(p) {
    flex: 1 1 12rem;
  }
</style>
