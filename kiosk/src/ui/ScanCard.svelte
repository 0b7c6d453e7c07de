<script lang="ts">
  import Fitted from './Fitted.svelte';

  interface Props {
    src: string | undefined;
    alt: string;
    /** Above the code, where there is more than one to choose from. */
    step?: string | undefined;
    /** What the code says, for typing. */
    lines: string[];
  }

  const { src, alt, step, lines }: Props = $props();
</script>

<figure class={{ step }}>
  {#if step}<b class="gold">{step}</b>{/if}
  <div>
    {#if src}<img {src} {alt} />{/if}
  </div>
  <figcaption>
    {#each lines as text, index (index)}<p><Fitted {text} /></p>{/each}
  </figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 8.2em;
    height: 9.2em;
    overflow: hidden;
    border-radius: 0.3em;
    color: var(--ink);
    background: #fff;
    box-shadow: 0 0 0 0.12em var(--gold);
    text-align: center;
    white-space: nowrap;
  }
  .step {
    width: 6.6em;
  }
  b {
    font-size: 0.8em;
    line-height: 1.4;
  }
  div,
  img {
    flex: none;
    width: 100%;
    aspect-ratio: 1;
  }
  img {
    display: block;
  }
  figcaption {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 1fr);
    min-height: 0;
    margin: -0.25em 0.3em 0.1em;
    font-size: 0.75em;
    font-weight: 800;
  }
</style>
