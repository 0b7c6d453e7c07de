<script lang="ts">
  import type { Snippet } from 'svelte';
  import Paged from '../../../big-screen/Paged.svelte';
  import Fitted from '../../../ui/Fitted.svelte';

  interface Props {
    title: string;
    text: string;
    /** The colour of the light behind it. */
    glow: string;
    /** A cry is shouted, and rises over the foot of the map. */
    isCry?: boolean;
    /** After the title. */
    aside?: Snippet;
    /** The picture. */
    children: Snippet;
  }

  /** A story along the foot of the screen: a picture, a title and a few large words. */
  const { title, text, glow, isCry = false, aside, children }: Props = $props();
</script>

<section class={['band', { isCry }]} aria-label={title} style:--glow={glow}>
  <div class="picture">{@render children()}</div>
  <header class="strip">
    <h2><Fitted text={title} /></h2>
    {@render aside?.()}
  </header>
  <p><Paged {text} /></p>
</section>

<style>
  section {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    grid-template: 2.1em minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: 0 0.9em;
    height: 100%;
    padding: 0.3em 0.9em;
    contain: strict;
    border: 0.08em solid var(--gold);
    border-radius: 0.4em;
    background: linear-gradient(100deg, var(--glow), #12081a) #12081a;
  }
  .picture {
    display: flex;
    grid-row: span 2;
    align-items: center;
    justify-content: center;
    min-width: 6em;
    line-height: 1;
    will-change: transform;
    animation: presented 0.5s cubic-bezier(0.2, 1.4, 0.5, 1);
  }
  header {
    gap: 0.8em;
  }
  h2 {
    flex: 1;
    height: 100%;
    font-size: 1.5em;
    letter-spacing: 0.02em;
  }
  p {
    font-size: 1.7em;
    font-style: italic;
  }
  .isCry {
    grid-template-rows: 6em minmax(0, 1fr);
    height: 10.6em;
    background:
      repeating-conic-gradient(at 5.5em 50%, #ffffff14 0 6deg, transparent 0 12deg),
      linear-gradient(100deg, var(--glow) 40%, #12081a 130%) #12081a;
  }
  .isCry .picture {
    min-width: 0;
    font-size: 7em;
  }
  .isCry h2 {
    font-size: 5em;
    text-transform: uppercase;
    color: #ffe6a3;
  }
  .isCry p {
    font-style: normal;
    font-weight: 800;
  }
  @keyframes presented {
    from {
      transform: scale(0.2);
    }
  }
</style>
