<script lang="ts">
  import type { NightColour } from '../../../api/generated';
  import { capitalised } from '../../../api/words';
  import Piece from '../parts/Piece.svelte';
  import { callings, colours } from '../pieces';
  import { powers, type Core } from '../tables';

  interface Props {
    size: Core;
    chosen: NightColour;
    onpick: (colour: NightColour) => void;
  }

  const { size, chosen, onpick }: Props = $props();
</script>

<div role="group" aria-label="The hidden {size}">
  {#each colours as colour (colour)}
    <button class="piece-button" aria-pressed={colour === chosen} onclick={() => onpick(colour)}>
      <Piece look={{ side: 'south', size, colour }} isBare />
      {capitalised(callings[colour].name)}
    </button>
  {/each}
  <p><b>{capitalised(callings[chosen].name)} {size}.</b> {powers[chosen][size]}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.2rem;
  }
  div button {
    gap: 0;
    padding: 0 0 0.2rem;
    font-size: 0.72rem;
    --piece: 2.6rem;
  }
  button :global(svg) {
    margin-top: -0.6rem;
  }
  p {
    grid-column: 1 / -1;
    min-height: 2.1em;
    font-size: 0.85rem;
    line-height: 1.05;
    color: var(--mist);
  }
</style>
