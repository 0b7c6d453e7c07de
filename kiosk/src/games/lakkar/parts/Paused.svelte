<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useGame } from '../game';

  /** The same on every screen, so that none shows who pressed. */
  const { children }: { children?: Snippet } = $props();
  const live = useGame();
</script>

<div role="alert">
  {#if live.state.paused}
    <div class="paused stack">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M8.5 7v10m7-10v10" /><circle cx="12" cy="12" r="11" /></svg>
      <p class="word" data-landing>Paused</p>
      <p>Somebody has asked for a moment. Nobody needs to say who, or why.</p>
      {@render children?.()}
    </div>
  {/if}
</div>

<style>
  .paused {
    position: fixed;
    z-index: 30;
    inset: 0;
    align-items: center;
    justify-content: center;
    padding: 1.5em;
    font-size: 1.2em;
    text-align: center;
    background: radial-gradient(circle at 50% 40%, #16405a, #050d16 75%) #050d16;
  }
  svg {
    width: 7em;
    fill: none;
    stroke: var(--gold);
    stroke-linecap: round;
    stroke-width: 0.6;
  }
  path {
    stroke-width: 2.4;
  }
  .word {
    font-size: 2.6em;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
</style>
