<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fitted from '../ui/Fitted.svelte';
  import { measure } from './measure';

  interface Props {
    title: string;
    /** The colour of the light behind it. */
    glow?: string;
    children: Snippet;
  }

  /** A scene's frame. It covers its parent, and gives what is in it at least 40 by 22 em. */
  const { title, glow = '#4a2363', children }: Props = $props();
</script>

<section class="cover" aria-label={title} {@attach measure}>
  <div class="frame" style:--glow={glow}>
    <h2 class="ruled"><span><Fitted text={title} /></span></h2>
    <div class="body">{@render children()}</div>
  </div>
</section>

<style>
  section {
    z-index: 1;
  }
  .frame {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    gap: 0.4em;
    height: 100%;
    padding: 0.6em 1.1em 1em;
    border: 0.08em solid var(--gold);
    border-radius: 0.4em;
    font-size: min(var(--room-width) / 40, var(--room-height) / 22);
    background: radial-gradient(90% 100% at 50% 40%, var(--glow), #12081a) #12081a;
    box-shadow:
      inset 0 0 0 0.25em #12081a,
      inset 0 0 0 0.3em var(--gold-deep);
    will-change: transform;
    animation: lowered 0.33s ease-out;
  }
  /* Hundredths of a whole hundred pixels. Without a GPU, a layer between pixels is several times slower to draw. */
  @supports (top: round(1px, 1px)) {
    .frame {
      --drop: round(down, -1 * var(--room-height), 100px);
      animation-timing-function: linear(
        0.12 0% 5%,
        0.23 5% 10%,
        0.33 10% 15%,
        0.42 15% 20%,
        0.51 20% 25%,
        0.58 25% 30%,
        0.65 30% 35%,
        0.71 35% 40%,
        0.77 40% 45%,
        0.81 45% 50%,
        0.85 50% 55%,
        0.89 55% 60%,
        0.92 60% 65%,
        0.94 65% 70%,
        0.96 70% 75%,
        0.98 75% 80%,
        0.99 80% 85%,
        0.99 85% 90%,
        1 90% 95%,
        1 95% 100%
      );
    }
  }
  h2 {
    font-size: 1.55em;
    letter-spacing: 0.03em;
  }
  h2 span {
    height: 1.4em;
    max-width: 85%;
    white-space: nowrap;
  }
  .body {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  @keyframes lowered {
    from {
      transform: translateY(var(--drop, -100%));
    }
  }
</style>
