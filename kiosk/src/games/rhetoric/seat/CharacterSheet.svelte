<script lang="ts">
  import Poem from '../parts/Poem.svelte';
  import type { Seat } from './seat';

  const { seat, onmend }: { seat: Seat; onmend: (line: number) => void } = $props();
  const { name, nature, artifice, poem } = $derived(seat.courtier);
</script>

<article class="parchment" aria-label="The sheet of {name}">
  <header>
    <h2>{name}</h2>
    <p class="quiet">Nature {nature} · Artifice {artifice}</p>
  </header>
  <Poem id={seat.id} {onmend} />
  {#if poem.length > 0}<small class="quiet">Tap a line to mend its words.</small>{/if}
</article>

<style>
  header,
  small {
    display: block;
    text-align: center;
  }
  small {
    margin-top: 0.5rem;
  }
</style>
