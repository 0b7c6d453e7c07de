<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import { liveryOf, playerOf, sides, useGame } from '../game';

  /** Who is winning: the provinces of each, as a tug of war. */
  const live = useGame();
  const game = $derived(live.state);
</script>

<section aria-label="Provinces held">
  {#each sides as side (side)}
    <p class={[side, { awaited: game[side].is_awaited }]} style:--livery={liveryOf(side)}>
      <Badge player={playerOf(game, side)} />
      <b>{game[side].provinces.length}</b>
    </p>
  {/each}
  <div aria-hidden="true">
    {#each sides as side (side)}
      <i
        class={side}
        style:background={liveryOf(side)}
        style:transform="scaleX({game[side].provinces.length / game.floor.territories.length})"
      ></i>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.15em 0.9em;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3em;
    font-weight: 800;
    color: var(--mist);
  }
  .awaited {
    color: #fff;
  }
  p.north {
    flex-direction: row-reverse;
  }
  b {
    flex: none;
    font-size: var(--score, 1.9em);
    line-height: 1;
    color: var(--livery);
  }
  div {
    position: relative;
    grid-column: span 2;
    height: 0.4em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--raised);
  }
  i {
    position: absolute;
    inset: 0;
    transform-origin: left;
    transition: transform 0.5s;
  }
  i.north {
    transform-origin: right;
  }
</style>
