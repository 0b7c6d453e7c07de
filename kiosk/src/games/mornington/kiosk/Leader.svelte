<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import { armsOf } from '../../../ui/heraldry';
  import Icon from '../../../ui/Icon.svelte';
  import { playerOf, type State } from '../game';
  import { headline } from '../parts/news';
  import { shortName } from './lettering.svelte';

  const MOST_SHIELDS = 4;

  /** Who is winning, large enough for the back row. */
  const { game }: { game: State } = $props();
  const { seats, text } = $derived(headline(game));
  const [first, second] = $derived(seats.map((id) => playerOf(game, id)));
  const names = $derived(Object.values(game.players).map(({ name }) => name));
</script>

<p
  class="strip"
  role="img"
  aria-label={text}
  style:background={first && !second ? armsOf(first.seat).colour : undefined}
>
  {#if first && !second}
    <b class="alone strip"><Icon name="home" /><Fitted text={shortName(first.name, names)} /></b>
  {:else if first && !game.proclaimed}
    {#each seats.length > MOST_SHIELDS ? [] : seats as id (id)}<Badge player={playerOf(game, id)} bare />{/each}
    <b>
      <Fitted text="{seats.length > MOST_SHIELDS ? `${seats.length} are level` : 'Level'} on {first.territories}" />
    </b>
  {:else}
    <b><Fitted text={game.status === 'setup' ? 'Taking their places' : game.proclaimed ? 'The end' : text} /></b>
  {/if}
</p>

<style>
  p {
    grid-area: leader;
    gap: 0.15em;
    padding: 0 0.3em;
    contain: strict;
    border-radius: 0.25em;
    font-size: 1.5em;
    background: var(--raised);
  }
  p > :global(.badge) {
    flex: none;
  }
  b {
    flex: 1;
    height: 100%;
    text-align: center;
  }
  .alone {
    gap: 0.2em;
    font-size: 1.35em;
    text-align: start;
    color: var(--ink);
  }
</style>
