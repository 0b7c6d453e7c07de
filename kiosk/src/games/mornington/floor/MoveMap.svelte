<script lang="ts">
  import { untrack } from 'svelte';
  import { seated } from '../../../api/players';
  import Badge from '../../../ui/Badge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import TableRules from '../effects/TableRules.svelte';
  import { laws } from '../game';
  import Book from '../parts/Book.svelte';
  import type { Drawn } from '../parts/FloorMap.svelte';
  import Peppers from '../parts/Peppers.svelte';
  import EntryMap from './EntryMap.svelte';
  import FloorSheets from './FloorSheets.svelte';
  import LatestEntry from './LatestEntry.svelte';
  import type { MoveInput } from './move-input.svelte';
  import MoveBar from './MoveBar.svelte';
  import { Zoom } from './zoom.svelte';

  /** The map on which moves are made, and all that stands under it. */
  const props: { input: MoveInput } = $props();
  const input = untrack(() => props.input);
  const game = $derived(input.live.state);
  let map = $state<{ drawn: () => Drawn }>();
  let stroke = $state.raw<string[]>([]);
  const zoom = new Zoom(
    `zoom ${input.live.id} ${location.pathname.split('/')[1]}`,
    () => map?.drawn() ?? { regions: [], width: 1, height: 1, box: { width: 0, height: 0 } },
    (players) => Object.keys(game.territories).filter((id) => players.includes(game.territories[id]?.holder ?? '')),
    input.live.pass?.grant.seat,
  );
</script>

<section class="stack" aria-label="The floor">
  {#if game.options.tracking === 'rules'}
    <p class="row peppers">
      {#each seated(game) as [id, player] (id)}<span>
          <Badge {player} bare /><span class="unseen">{player.name}</span><Peppers count={player.peppers} />
        </span>{/each}
    </p>
    <h2 class="ruled">The Book of Rules</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="grow scrolls" role="region" aria-label="The Book of Rules" tabindex="0">
      <Book rules={laws(game)} />
    </div>
  {:else}
    <div class="grow map"><EntryMap {input} {zoom} bind:map bind:stroke /></div>
    <LatestEntry {input} {stroke}>
      <button
        class="zoom"
        aria-label="Choose what to follow"
        aria-pressed={zoom.isChoosing}
        onclick={() => {
          input.drop();
          input.sheets.close();
          zoom.isChoosing = !zoom.isChoosing;
        }}
      >
        <Icon name="zoom" />
      </button>
    </LatestEntry>
  {/if}
  <FloorSheets {input}>
    {#if game.options.tracking !== 'rules'}<MoveBar {input} {zoom} />{/if}
    <TableRules player={input.player} />
  </FloorSheets>
</section>

<style>
  section {
    flex: 1;
    gap: 0.25rem;
    min-height: 0;
    --turn-inset: calc(100% + 0.25rem) 0 auto auto;
  }
  .peppers {
    justify-content: center;
    gap: 0.3rem 0.9rem;
    padding: 0.4rem 0;
    font-size: 1.2rem;
  }
  .peppers > span {
    display: flex;
    align-items: center;
  }
  .map {
    min-height: 9rem;
  }
  /* The map's turning button stands beside it. */
  .zoom {
    width: var(--touch);
    margin-right: calc(var(--touch) - 0.4rem);
    padding: 0;
  }
  .zoom[aria-pressed='false'] {
    color: var(--gold);
    border-color: transparent;
    background: none;
  }
</style>
