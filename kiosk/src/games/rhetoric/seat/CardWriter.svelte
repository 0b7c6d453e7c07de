<script lang="ts" module>
  import type { RhymePair } from '../../../api/generated';

  /** Null is a card that is handed in, and whose words this device does not know. */
  export type Slot = RhymePair | null;

  export const isWhole = (card: Slot): boolean => Boolean(card?.face.trim() && card.back.trim());
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Debounced } from '../../../api/debounced.svelte';
  import type { RhymesFound, RhymeVerdicts } from '../../../api/generated';
  import { api } from '../../../api/request';
  import { useGame } from '../game';

  interface Props {
    cards: Slot[];
    /** On a tablet that is passed round, only the card that is being written can be read. */
    isShared: boolean;
    onsubmit: () => unknown;
    children: Snippet;
  }

  let { cards = $bindable(), isShared, onsubmit, children }: Props = $props();
  let current = $state(-1);
  const count = $derived(cards.filter((card) => !card || isWhole(card)).length);
  const halfWritten = $derived(cards.findIndex((card) => card && !card.face.trim() !== !card.back.trim()));

  const token = useGame().pass?.token;
  const rhymes = new Debounced<RhymesFound>(() => {
    const word = cards[current]?.face.trim();
    return word ? () => api(`/rhymes?word=${encodeURIComponent(word)}`, { token }) : undefined;
  });
  const verdicts = new Debounced<RhymeVerdicts>(() => {
    const body = { pairs: cards.map((card) => [card?.face ?? '', card?.back ?? '']) };
    return () => api('/rhymes', { token, body });
  });
</script>

<form class={['parchment stack', { isShared }]} {onsubmit}>
  <p>
    Write two words that rhyme on each card. Somebody else will have to use them. Blank cards come from the built-in
    deck.
  </p>
  {#each cards as card, index (index)}
    <div class="card" role="group" aria-label="Card {index + 1}" onfocusin={() => (current = index)}>
      <b class="quiet">{index + 1}</b>
      {#if card}
        {#each [['face', 'A word'], ['back', 'Its rhyme']] as const as [side, name] (side)}
          <input
            class="verse"
            aria-label={name}
            placeholder={name}
            maxlength="40"
            autocapitalize="off"
            autocomplete="off"
            bind:value={card[side]}
          />
        {/each}
        {#if isWhole(card) && verdicts.value?.rhymes[index] === false}
          <small class="quiet">The hub hears no rhyme there, but it is your card.</small>
        {:else if index === current && card.face.trim() && !card.back && rhymes.value?.words.length}
          <div class="rhymes" role="group" aria-label="Rhymes">
            {#each rhymes.value.words.slice(0, 8) as word (word)}
              <button type="button" onclick={() => (card.back = word)}>{word}</button>
            {/each}
          </div>
        {/if}
      {:else}
        <span class="quiet">Handed in, face down</span>
        <button type="button" onclick={() => (cards[index] = { face: '', back: '' })}>Replace it</button>
      {/if}
    </div>
  {/each}
  {@render children()}
  <button class="gold" disabled={count === 0 || halfWritten >= 0}>
    {halfWritten >= 0
      ? `Card ${halfWritten + 1} needs both words`
      : `Hand in ${count || 'my'} card${count === 1 ? '' : 's'}`}
  </button>
</form>

<style>
  form {
    gap: 0.35rem;
  }
  .card {
    display: grid;
    grid-template-columns: 0.8rem 1fr 1fr;
    align-items: center;
    gap: 0.25rem 0.35rem;
  }
  .isShared .card:not(:focus-within) input:not(:placeholder-shown) {
    -webkit-text-security: disc;
  }
  form :global([role='alert']) {
    color: var(--ivory);
  }
  small,
  .rhymes {
    grid-column: 2 / -1;
  }
  .rhymes {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  .rhymes button {
    flex: 1 0 auto;
  }
</style>
