<script lang="ts">
  import type { Currency } from '../../../api/generated';

  /** Low is a copper penny and High is a jewel, so that their shapes differ as well as their colours. */
  const { currency }: { currency: Currency } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" stroke="#1a0d14" stroke-linejoin="round">
  {#if currency === 'low'}
    <circle cx="12" cy="12" r="10.5" fill="#e58c55" />
    <path fill="none" stroke="#7d3a12" stroke-width="1.5" d="M12 5a7 7 0 1 0 .01 0v14M5 12h14" />
  {:else}
    <path fill="#8fd3ff" d="M6 2.5h12L23 9 12 22.5 1 9z" />
    <path fill="#e6f6ff" stroke="none" d="M12 3 16 9 12 21 8 9z" />
    <path fill="none" stroke="#2f6f9f" stroke-width=".8" d="M1.5 9h21" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.14em;
  }
</style>
