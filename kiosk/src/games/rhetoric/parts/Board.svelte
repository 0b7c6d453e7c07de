<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Outcome, Square } from '../../../api/generated';
  import { capitalised } from '../../../api/words';
  import Badge from '../../../ui/Badge.svelte';
  import { nowAndWhenResized } from '../../../ui/fit';
  import { courtierOf, useGame } from '../game';
  import Coins from './Coins.svelte';

  /** `moves` gives the buttons that go on a square. */
  const { moves }: { moves?: Snippet<[Square]> } = $props();
  const live = useGame();
  const game = $derived(live.state);
  let isWide = $state(false);

  /** OBS's browser has no container queries. */
  const watchWidth = (board: HTMLElement): (() => void) =>
    nowAndWhenResized(board, () => (isWide = board.clientWidth >= 33 * parseFloat(getComputedStyle(board).fontSize)));
</script>

{#snippet odds({ ways }: Outcome)}
  <span class="odds" role="img" aria-label="{ways} in 36">{'•'.repeat(ways)}</span>
{/snippet}

<section aria-label="The board" class={{ isWide }} {@attach watchWidth}>
  <div class="squares">
    <p class={['caprice', { struck: game.phase === 'caprice' }]}>
      <b class="display grow">Caprice</b>
      {#each game.outcomes.filter(({ square }) => !square) as outcome (outcome.number)}
        <span class={['number', { rolled: game.last_roll?.total === outcome.number }]}>{outcome.number}</span>
        {@render odds(outcome)}
      {/each}
    </p>
    {#each game.outcomes as outcome (outcome.number)}
      {#if outcome.square}
        {const bid = $derived(game.board[outcome.square])}
        {const rolled = $derived(game.last_roll?.total === outcome.number)}
        <div
          role="group"
          aria-label={capitalised(outcome.square)}
          class={['square stack', { rolled, taken: bid }]}
          style:--rank={5 - outcome.ways + 2}
          style:--side={outcome.number < 7 ? 1 : 2}
        >
          <p class="name">
            <span class={['number', { rolled }]}>{outcome.number}</span>
            <b class="display grow">{capitalised(outcome.square)}</b>
            {@render odds(outcome)}
          </p>
          <p class="bid">
            {#if bid}
              {#key `${bid.amount} ${bid.currency}`}
                <span class={['stake', bid.currency]}><Coins currency={bid.currency} amount={bid.amount} /></span>
              {/key}
              <Badge player={courtierOf(game, bid.player)} />
            {:else}
              <span class="unseen">No bid</span>
            {/if}
          </p>
          {@render moves?.(outcome.square)}
        </div>
      {/if}
    {/each}
  </div>
</section>

<style>
  /* Its width is its parent's, whatever it holds. */
  section {
    width: 0;
    min-width: 100%;
    display: grid;
    min-height: 0;
  }
  /* Narrow, it is the printed chart: the likeliest squares side by side at the top. */
  .squares {
    display: grid;
    grid-template: auto repeat(4, 1fr) / 1fr 1fr;
    gap: 0.3em;
    min-height: 0;
  }
  .square,
  .caprice {
    padding: 0.2em 0.3em;
    border: 0.08em solid #4867b5;
    border-radius: 0.4em;
  }
  .square {
    grid-area: var(--rank) / var(--side);
    gap: 0.1em;
    background: #16244d;
  }
  .taken {
    background: var(--sapphire);
  }
  .square.rolled,
  .struck {
    border-color: var(--gold);
    box-shadow: 0 0 0.6em var(--gold);
  }
  .caprice {
    grid-column: 1 / -1;
    padding-inline: 0.6em;
    background: var(--ruby);
  }
  .caprice:not(.struck) {
    border-color: #c9473f;
  }
  .caprice,
  .name,
  .bid {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .display {
    color: var(--ivory);
    white-space: nowrap;
  }
  .number {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    font-weight: 800;
    color: var(--gold);
    background: var(--night);
  }
  .number.rolled {
    color: var(--ink);
    background: var(--gold);
  }
  .odds {
    flex: none;
    font-size: 1.25em;
    line-height: 1;
    letter-spacing: -0.04em;
    color: var(--gold);
  }
  .caprice .odds:not(:last-child) {
    margin-right: 0.6em;
  }
  .bid {
    flex: 1;
    min-height: 1.35em;
    font-size: max(0.9em, var(--least-text, 0px));
  }
  .stake {
    display: flex;
    flex: none;
    animation: staked 0.4s ease-out;
  }
  .low {
    color: var(--low);
  }
  .high {
    color: var(--high);
  }
  @keyframes staked {
    from {
      transform: scale(1.8);
      opacity: 0;
    }
  }
  .isWide .squares {
    grid-template: auto 1fr 1fr / repeat(4, 1fr);
  }
  .isWide .square {
    grid-area: auto;
  }
  .isWide .bid {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    min-height: 3.2em;
  }
  .isWide .stake {
    font-size: 1.55em;
    line-height: 1.1;
  }
</style>
