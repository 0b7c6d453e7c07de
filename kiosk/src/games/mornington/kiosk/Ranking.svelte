<script lang="ts">
  import { seated } from '../../../api/players';
  import Badge from '../../../ui/Badge.svelte';
  import { armsOf } from '../../../ui/heraldry';
  import type { State } from '../game';
  import Peppers from '../parts/Peppers.svelte';
  import { shortName, widthOf } from './lettering.svelte';

  /** In ems: the lowest and highest that a row may be, and what its shield, pepper and score take. */
  const [LOWEST, HIGHEST, FURNITURE] = [1.15, 3, 4.3];
  const COLUMN = 15.6;

  /** The standings on a big screen. Where they would be too small, names are shortened and there are two columns. */
  const { game }: { game: State } = $props();
  const list = $props.id();
  let [width, height] = $state([0, 0]);
  const players = $derived(seated(game));
  const names = $derived(players.map(([, { name }]) => name));
  const most = $derived(Math.max(1, ...players.map(([, { territories }]) => territories)));
  const em = $derived(width / COLUMN || 1);
  const columns = $derived(height / em / players.length < LOWEST ? 2 : 1);
  const rows = $derived(Math.ceil(players.length / columns));
  const row = $derived(Math.floor(Math.min(HIGHEST * em, height / rows)));
  const scale = $derived(columns > 1 ? 1 : Math.max(1, Math.min(1.15, row / em / 1.5)));
  const room = $derived(COLUMN / columns / scale - FURNITURE);
</script>

<!-- Rows keep their order in the page, and slide to their places: one that is moved has to be laid out afresh. -->
<ol
  aria-label="Standings"
  aria-owns={players.map((_, place) => `${list}-${place}`).join(' ')}
  class={{ isSplit: columns > 1 }}
  style:font-size="{scale}em"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#each players as [id, player] (id)}
    {const place = $derived(game.standings.indexOf(id))}
    {const name = $derived(player.name)}
    {const isLong = $derived(widthOf(name) > room)}
    <li
      id="{list}-{place}"
      class={['strip', { fallen: player.fallen }]}
      style:height="{row}px"
      style:transform="translate({Math.floor(place / rows) * 104}%, {(place % rows) * row}px)"
    >
      <i
        style:background={armsOf(player.seat).colour}
        style:transform="translate({(player.territories / most - 1) * 100}%)"
      ></i>
      <Badge {player} bare />
      <bdi class="one-line grow" aria-hidden={isLong}>{isLong ? shortName(name, names) : name}</bdi>
      {#if isLong}<span class="unseen">{name}</span>{/if}
      {#if player.fallen}
        <em>out</em>
      {:else}
        {#if player.peppers > 0 && columns === 1}<Peppers count={player.peppers} />{/if}
        {#if game.options.tracking !== 'rules'}<b>{player.territories}</b>{/if}
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    contain: strict;
  }
  li {
    position: absolute;
    gap: 0.25em;
    width: 100%;
    padding: 0 0.2em;
    contain: strict;
    font-weight: 800;
    line-height: 1.15;
    /* A layer that came and went with each move would be painted afresh each time. */
    will-change: transform;
    transition: transform 0.4s ease-out;
  }
  .isSplit li {
    gap: 0.15em;
    width: 49%;
    padding: 0;
  }
  li > :global(:is(.badge, b, em)) {
    flex: none;
  }
  li :global(.badge) {
    font-size: 0.85em;
  }
  li :global(span b) {
    font-size: 1em;
  }
  i {
    position: absolute;
    z-index: -1;
    inset: 0.06em 0;
    border-radius: 0 0.25em 0.25em 0;
    opacity: 0.3;
  }
  b {
    min-width: 1.05em;
    text-align: right;
    color: var(--gold);
  }
  .fallen {
    font-weight: 500;
    color: #a591b3;
  }
  .fallen :global(.badge) {
    opacity: 0.35;
  }
</style>
