<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StoryView } from '../api/generated';
  import { useLive } from '../api/live.svelte';
  import BestPredictors from './cards/BestPredictors.svelte';
  import Quotations from './cards/Quotations.svelte';
  import Race from './cards/Race.svelte';
  import type { Card } from './direction.svelte';
  import Paged from './Paged.svelte';
  import Photo from './Photo.svelte';
  import PictureAndText from './PictureAndText.svelte';
  import SceneFrame from './SceneFrame.svelte';

  interface Props {
    direction: { card: Card | undefined; story: StoryView | undefined };
    /** The two cards that each game draws for itself. */
    rules: Snippet;
    primer: Snippet;
  }

  /** What a lull, the desk or the organiser has put up. */
  const { direction, rules, primer }: Props = $props();
  const { card, story } = $derived(direction);
  const live = useLive();
  const premises = $derived(
    story?.premises.map(({ player, character, text }) => ({
      heading: character,
      text,
      player: live.players[player],
    })) ?? [],
  );
</script>

{#if card?.kind === 'words'}
  <SceneFrame title="From the commentary box">
    <p>
      {#key live.show?.cue?.number}<Paged text={card.text} />{/key}
    </p>
  </SceneFrame>
{:else if card?.kind === 'photo'}
  <SceneFrame title="From the hall">
    <PictureAndText text={card.text}><Photo photo={card.photo} alt="A spectator’s photo" size={15} /></PictureAndText>
  </SceneFrame>
{:else if card?.kind === 'race'}
  <Race {story} />
{:else if card?.kind === 'premises'}
  <Quotations title="What they are playing for" quotations={premises} blank="No premise has been dealt." />
{:else if card?.kind === 'prophets'}
  <BestPredictors />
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
