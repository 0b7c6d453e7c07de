<script lang="ts">
  import { counted } from '../../../api/words';
  import Badge from '../../../ui/Badge.svelte';
  import { fit } from '../../../ui/fit';
  import { armsOf } from '../../../ui/heraldry';
  import Icon from '../../../ui/Icon.svelte';
  import { playerOf, useGame } from '../game';
  import Peppers from './Peppers.svelte';

  const live = useGame();
  const game = $derived(live.state);
  // As text, which is equal while the order is: a new list would have every row measured.
  const order = $derived(JSON.stringify(game.standings));
  const rows = $derived(JSON.parse(order) as string[]);
  const most = $derived(Math.max(1, ...rows.map((id) => playerOf(game, id).territories)));
  const duration = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 400;
  const tracking = $derived(game.options.tracking);
  const lastIndex = new WeakMap<Element, number>();

  /** Svelte's `animate:flip` does the same, but would add a kilobyte to the spectators' page. */
  const glidesTo = (index: number) => (row: Element) => {
    const rowsMoved = (lastIndex.get(row) ?? index) - index;
    lastIndex.set(row, index);
    if (rowsMoved)
      row.animate({ transform: [`translateY(${rowsMoved * 100}%)`, 'none'] }, { duration, easing: 'ease-out' });
  };
</script>

<ol aria-label="Standings">
  {#each rows as id, index (id)}
    {const player = $derived(playerOf(game, id))}
    <li class={{ fallen: player.fallen }} {@attach glidesTo(index)}>
      <i
        style:background={armsOf(player.seat).colour}
        style:transform="translate({(player.territories / most - 1) * 100}%)"
      ></i>
      <Badge {player} bare />
      {const name = $derived(player.name)}
      <span class="name"><bdi {@attach fit(name)}>{name}</bdi></span>
      {#if player.fallen}
        <small>{player.excluded ? 'excluded' : 'fallen'}</small>
      {:else}
        <Peppers count={player.peppers} />
        {#if tracking === 'units'}<span class="grapes"><Icon name="grapes" label="grapes" />{player.grapes}</span>{/if}
        {#if tracking !== 'rules'}
          <b class="strip" role="img" aria-label={counted(player.territories, 'territory', 'territories')}>
            <Icon name="territories" />{player.territories}
          </b>
        {/if}
      {/if}
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35em;

    height: 2.2rem;
    padding: 0.1em 0.25em;
    contain: strict;
  }
  i {
    position: absolute;
    z-index: -1;
    inset: 0.07em 0;
    border-radius: 0 0.25em 0.25em 0;
    opacity: 0.2;
    transition: transform 0.4s ease-out;
  }
  .name {
    flex: 1;
    height: 100%;
    font-weight: 800;
  }
  bdi {
    display: grid;
    align-content: safe center;
    height: 100%;
    overflow: hidden;
    line-height: 1;
  }
  .grapes {
    flex: none;
    min-width: 2.2em;
    font-size: 0.8em;
    white-space: nowrap;
    color: var(--mist);
  }
  b {
    flex: none;
    justify-content: space-between;
    min-width: 1.8em;
    font-size: 1.1em;
    color: var(--gold);
  }
  b :global(svg) {
    font-size: 0.58em;
  }
  .fallen {
    color: #a591b3;
  }
  .fallen :global(.badge) {
    opacity: 0.35;
  }
  small {
    flex: none;
    font-size: 0.7em;
    font-style: italic;
  }
</style>
