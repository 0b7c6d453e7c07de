<script lang="ts">
  import Announcement from '../../../big-screen/Announcement.svelte';
  import type { Direction } from '../../../big-screen/direction.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { kinds, playerOf, useGame } from '../game';
  import { headline } from '../parts/news';
  import type { Scene } from './script.svelte';

  const { direction }: { direction: Direction<Scene> } = $props();
  const { scene } = $derived(direction);
  /** The victory stays up after its cut, until a card takes the screen. */
  const lingers = $derived(direction.isCutting && !direction.card);
  const live = useGame();
  const game = $derived(live.state);
  const fruit = [...kinds, 'grapes', 'peppers'];
</script>

{#snippet confetti(piece: number)}<Icon name={fruit[piece % fruit.length] ?? ''} />{/snippet}

{#if game.proclaimed && (lingers || scene?.kind === 'victory')}
  {const isWon = $derived(game.winners.length > 0)}
  <Announcement
    mood={isWon ? 'triumph' : 'grief'}
    cry={isWon ? 'Victory' : 'Ruin'}
    text={headline(game).text}
    confetti={isWon ? confetti : undefined}
    isCrowded={game.winners.length > 4}
  >
    {#each game.winners as id (id)}<Badge player={playerOf(game, id)} bare />{:else}<Icon name="hat" />{/each}
  </Announcement>
{/if}
