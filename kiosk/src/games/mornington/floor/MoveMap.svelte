<script lang="ts">
  import { seated } from '../../../api/players';
  import Badge from '../../../ui/Badge.svelte';
  import TableRules from '../effects/TableRules.svelte';
  import { laws } from '../game';
  import Book from '../parts/Book.svelte';
  import FloorMap from '../parts/FloorMap.svelte';
  import Peppers from '../parts/Peppers.svelte';
  import type { Light } from '../parts/Territory.svelte';
  import type { MoveInput } from './move-input.svelte';
  import MoveBar from './MoveBar.svelte';

  /** The map on which moves are made. `under` is lighting that a half-made move overrides. */
  const { input, under = {} }: { input: MoveInput; under?: Record<string, Light> } = $props();
  const game = $derived(input.live.state);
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
    <div class="grow map">
      <FloorMap
        {game}
        memory={input.live.id}
        fills
        lights={{ ...under, ...input.lights }}
        onpick={(at: string) => input.tap(at)}
      />
    </div>
    <MoveBar {input} />
  {/if}
  <TableRules player={input.player} />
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
    display: grid;
    min-height: 12rem;
  }
  /* These are here, and not in the map, to keep the spectators' page light. */
  .map :global(polygon.move) {
    stroke: var(--ivory);
    stroke-width: 4;
  }
  .map :global(polygon.unsent) {
    fill: #fff4;
    stroke: var(--gold);
    stroke-dasharray: 16 9;
  }
  .map :global(polygon.attack) {
    stroke: #ff2d1f;
    stroke-width: 9;
    stroke-dasharray: 16 9;
  }
</style>
