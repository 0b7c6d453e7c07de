<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StoryView } from '../hub/generated';
  import { useLive } from '../hub/live.svelte';
  import Premises from './cards/Premises.svelte';
  import Prophets from './cards/Prophets.svelte';
  import Race from './cards/Race.svelte';
  import type { Card } from './direction.svelte';
  import Paged from './Paged.svelte';
  import Photo from './Photo.svelte';
  import Plate from './Plate.svelte';
  import Tableau from './Tableau.svelte';

  interface Props {
    card: Card | undefined;
    story: StoryView | undefined;
    /** The two cards that each game draws for itself. */
    rules: Snippet;
    primer: Snippet;
  }

  /** What a lull, the desk or the organiser has put up. */
  const { card, story, rules, primer }: Props = $props();
  const live = useLive();
</script>

{#if card?.kind === 'words'}
  <Plate title="From the commentary box">
    <p>
      {#key live.show?.cue?.number}<Paged text={card.text} />{/key}
    </p>
  </Plate>
{:else if card?.kind === 'photo'}
  <Plate title="From the hall">
    <Tableau text={card.text}><Photo photo={card.photo} alt="A spectator’s photo" size={15} /></Tableau>
  </Plate>
{:else if card?.kind === 'race'}
  <Race {story} />
{:else if card?.kind === 'premises'}
  <Premises premises={story?.premises ?? []} />
{:else if card?.kind === 'prophets'}
  <Prophets />
{:else if card?.kind === 'rules'}
  {@render rules()}
{:else if card?.kind === 'primer'}
  {@render primer()}
{/if}

<style>
  p {
    padding: 0 0.5em;
    font-size: 3em;
    font-style: italic;
    text-align: center;
    text-wrap: balance;
  }
</style>
