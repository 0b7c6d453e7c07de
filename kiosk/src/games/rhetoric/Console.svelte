<script lang="ts">
  import type { Square } from '../../api/generated';
  import { seated } from '../../api/players';
  import Badge from '../../ui/Badge.svelte';
  import ConsoleHeader from '../../ui/ConsoleHeader.svelte';
  import { Keys } from '../../ui/keys/keys.svelte';
  import KeysButton from '../../ui/keys/KeysButton.svelte';
  import { keyActions } from './console/key-actions';
  import { sceneName, useGame } from './game';
  import Anthology from './parts/Anthology.svelte';
  import Board from './parts/Board.svelte';
  import Fates from './parts/Fates.svelte';
  import Matter from './parts/Matter.svelte';
  import Purse from './parts/Purse.svelte';
  import Recital from './parts/Recital.svelte';
  import Spread from './parts/Spread.svelte';
  import Throne from './parts/Throne.svelte';
  import Actions from './seat/Actions.svelte';
  import CharacterSheet from './seat/CharacterSheet.svelte';
  import { openNotebook } from './seat/drafts';
  import LineEditor from './seat/LineEditor.svelte';
  import Mending from './seat/Mending.svelte';
  import Objection from './seat/Objection.svelte';
  import Opening from './seat/Opening.svelte';
  import { Seat } from './seat/seat';
  import SquareMoves from './seat/SquareMoves.svelte';
  import Controls from './table/Controls.svelte';

  /** One tablet for the whole table. It turns to whoever is awaited, unless somebody has taken it for themself. */
  const live = useGame();
  const game = $derived(live.state);
  const keys = new Keys(() => keyActions(game));
  const notebook = openNotebook();
  let takenBy = $state<string>();
  let lastToAct = $state<string>();
  const ids = $derived(seated(game).map(([id]) => id));
  // A string, so that the seats are made afresh only when somebody comes or goes.
  const company = $derived(ids.join());
  const seatFor = (id: string): Seat => new Seat(live, id, notebook, () => ([takenBy, lastToAct] = [undefined, id]));
  const seats = $derived(new Map(company.split(',').map((id) => [id, seatFor(id)])));
  const awaited = $derived(game.status === 'setup' ? ids.filter((id) => !game.players[id]?.penned) : game.awaited);
  const due = $derived(awaited.find((id) => id === lastToAct) ?? awaited[0] ?? ids[0]);
  const seat = $derived(seats.get(takenBy ?? '') ?? seats.get(due ?? ''));
  const isOpening = $derived(game.status === 'setup' || game.phase === 'opening');
  let mending = $state.raw<{ seat: Seat; line: number }>();
  const menders = $derived(
    Object.fromEntries([...seats].map(([id, seat]) => [id, (line: number) => (mending = { seat, line })])),
  );
</script>

{#if seat}
  <main>
    <ConsoleHeader progress={sceneName(game)}>
      <Controls {seat} />{#if seat.sender.presides}<KeysButton {keys} />{/if}
    </ConsoleHeader>

    {#if game.status === 'finished'}
      <div class="end stack scrolls">
        <Throne />
        <Fates />
        <Anthology {menders} />
      </div>
    {:else}
      <div class="seats" role="group" aria-label="Whose hands">
        {#each ids as id (id)}
          <button
            class={{ chosen: id === seat.id, awaited: game.awaited.includes(id) }}
            aria-current={id === seat.id}
            onclick={() => (takenBy = id === due ? undefined : id)}
          >
            <Purse {id} />
          </button>
        {/each}
      </div>

      <div class="throne"><Throne /></div>
      <div class="middle">
        {#if isOpening}
          <div class="opening stack" oninput={() => (takenBy = seat.id)}>
            <div class="setting"><Matter /></div>
            {#key seat}<Opening {seat} />{/key}
            {#if seat.offers.pick.length === 0 && game.spread.length > 0}<Spread />{/if}
          </div>
        {:else}
          <Board>
            {#snippet moves(square: Square)}
              <!-- During Caprice every bidder may reach in at once. -->
              {const owner = $derived(game.caprice && seats.get(game.board[square]?.player ?? ''))}
              <SquareMoves seat={owner ?? seat} {square} />
            {/snippet}
          </Board>
        {/if}
      </div>
      {#if game.status === 'playing'}<div class="recital"><Recital /></div>{/if}

      <section class="acting stack" aria-label="In hand">
        <h2><Badge player={seat.courtier} /> <span class="quiet">{seat.call}</span></h2>
        {#key seat}
          <Actions {seat} />
          <div class="stack scrolls" oninput={() => (takenBy = seat.id)}>
            {#if !isOpening}<Opening {seat} />{/if}
            {#if game.status === 'playing'}
              <LineEditor {seat} />
              <Objection {seat} />
              <CharacterSheet {seat} onmend={(line: number) => (mending = { seat, line })} />
            {:else}<p class="panel">
                {game.options.cards === 'written'
                  ? 'Pass the tablet round, so that each player writes their cards unseen. Then tap Start.'
                  : 'Tap Start when everybody is seated.'}
              </p>
            {/if}
          </div>
        {/key}
      </section>
    {/if}
  </main>
  <Mending bind:mending />
{/if}

<style>
  main {
    display: grid;
    grid-template-areas: 'header' 'seats' 'throne' 'middle' 'recital' 'acting';
    gap: 0.5rem;
    padding: 0.5rem;
  }
  .end {
    grid-area: seats / seats / -1 / -1;
  }
  .end > :global(*) {
    flex: none;
  }
  .seats {
    grid-area: seats;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14.5rem, 1fr));
    gap: 0.3rem;
  }
  .seats button {
    padding: 0.25rem 0.5rem;
    background: var(--lacquer);
  }
  .seats .awaited {
    background: #46305a;
  }
  .chosen {
    border-color: var(--gold);
    box-shadow: 0 0 0 2px var(--gold);
  }
  .throne {
    grid-area: throne;
  }
  .middle {
    grid-area: middle;
    display: grid;
  }
  .recital {
    grid-area: recital;
  }
  /* Or what is only for screen readers would make the whole page scroll. */
  .middle,
  .scrolls {
    position: relative;
  }
  .opening {
    justify-content: space-evenly;
    padding-block: 0.3rem;
    font-size: 1.15rem;
  }
  .setting {
    font-size: 1.8rem;
  }
  .acting {
    grid-area: acting;
    gap: 0.4rem;
    min-height: 0;
  }
  .acting .scrolls {
    padding-block: 0.2rem;
  }
  h2 {
    font: 800 1.2rem var(--text);
    letter-spacing: 0;
    color: inherit;
  }
  @media (min-width: 960px) {
    main {
      grid-template:
        'header header' auto 'seats seats' auto 'throne acting' auto 'middle acting' minmax(0, 1fr)
        'recital acting' auto
        / minmax(0, 1fr) clamp(20rem, 34%, 28rem);
      height: 100dvh;
    }
    .middle {
      overflow-y: auto;
    }
    .middle > :global(section) {
      min-height: auto;
    }
  }
  /* The board needs all the height that a small tablet has. */
  @media (min-width: 960px) and (max-height: 760px) {
    main {
      grid-template:
        'header header' auto 'seats seats' auto 'middle throne' auto 'middle acting' minmax(0, 1fr)
        'middle recital' auto
        / minmax(0, 1fr) clamp(20rem, 38%, 28rem);
    }
    .throne {
      font-size: 0.85rem;
    }
  }
</style>
