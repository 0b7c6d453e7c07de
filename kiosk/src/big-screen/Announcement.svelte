<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fitted from '../ui/Fitted.svelte';
  import { measure } from './measure';

  interface Props {
    mood: 'wrath' | 'grief' | 'triumph';
    cry: string;
    text: string;
    /** One piece of what is thrown in the air. */
    confetti?: Snippet<[number]>;
    /** Whether the emblem has so many parts that they must be small. */
    isCrowded?: boolean;
    /** The emblem. */
    children: Snippet;
  }

  const CONFETTI = 18;

  /** Takes over the whole screen, but for the QR codes. */
  const { mood, cry, text, confetti, isCrowded = false, children }: Props = $props();
</script>

<div class="announcement cover {mood}" {@attach measure}>
  {#if confetti}
    {#each { length: CONFETTI }, piece (piece)}
      <i aria-hidden="true" style:--across={piece / CONFETTI} style:--lag={((piece * 7) % CONFETTI) / CONFETTI}>
        {@render confetti(piece)}
      </i>
    {/each}
  {/if}
  <div class="words">
    <p class={['emblem', { isCrowded }]}>{@render children()}</p>
    <p class="display cry">{cry}</p>
    <p class="account"><Fitted {text} /></p>
  </div>
</div>

<style>
  .announcement {
    --glow: #4b3a58;
    --rim: #0d0712;
    z-index: 2;
    display: grid;
    place-content: center;
    background:
      repeating-conic-gradient(at 50% 30%, #ffffff0e 0 6deg, transparent 0 12deg),
      radial-gradient(circle at 50% 30%, var(--glow), var(--rim) 75%) var(--rim);
    pointer-events: none;
    will-change: transform;
  }
  .wrath {
    --glow: #b3160f;
    --rim: #2e0304;
  }
  .triumph {
    --glow: #7d5416;
    --rim: #1d0b27;
  }
  .words {
    position: relative;
    display: grid;
    justify-items: center;
    padding-bottom: 2em;
    font-size: min(0.0172 * var(--room-width), 0.028 * var(--room-height));
  }
  .emblem,
  .cry {
    will-change: transform;
  }
  .emblem {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em;
    font-size: 9em;
    line-height: 1;
    animation: slam 0.45s cubic-bezier(0.2, 1.4, 0.5, 1);
  }
  .isCrowded {
    font-size: 2.4em;
  }
  .grief .emblem {
    transform: rotate(14deg);
    animation: topple 1.1s cubic-bezier(0.6, 0, 0.6, 1.4);
  }
  .cry {
    font-size: 8em;
    text-transform: uppercase;
    white-space: nowrap;
    color: #ffe6a3;
    text-shadow: 0 0.04em 0 #0008;
    animation: slam 0.35s;
  }
  .account {
    width: 14em;
    height: 3.6em;
    font-size: 2.1em;
    font-weight: 800;
    text-align: center;
    text-wrap: balance;
  }
  i {
    position: absolute;
    bottom: 100%;
    left: calc(var(--across) * 100%);
    font-size: calc(0.07 * var(--room-height));
    line-height: 1;
    animation: shower 6s calc(var(--lag) * -6s) linear infinite;
  }
  @keyframes slam {
    from {
      transform: scale(1.8);
    }
  }
  @keyframes topple {
    from {
      transform: translateY(-0.15em);
    }
  }
  @keyframes shower {
    to {
      transform: translateY(calc(1.12 * var(--room-height))) rotate(300deg);
    }
  }
</style>
