<script lang="ts">
  import type { Fixture, Fixtures, WeekendView } from '../../api/generated';
  import { Polled } from '../../api/polled.svelte';
  import { VisibleGames } from '../../api/visible-games.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Hat from '../../ui/Hat.svelte';
  import LostHub from '../../ui/LostHub.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Stage from '../../ui/Stage.svelte';
  import { games } from '../games';
  import PublicProgramme from '../weekend/PublicProgramme.svelte';
  import WayIn from '../weekend/WayIn.svelte';
  import GameRecords from './GameRecords.svelte';

  const EVERY = 5000;
  const PLAYERS_SHOWN = 3;
  const states = { setup: 'About to begin', playing: 'Playing now', finished: 'Finished' };

  const event = new VisibleGames<Fixtures>('/event', EVERY);
  const weekend = new Polled<WeekendView | null>('/weekend', undefined, EVERY);
  const title = $derived(weekend.value?.title ?? 'The day’s games');
  const fixtures = $derived(event.games?.sort((a, b) => b.created.localeCompare(a.created)));
  const days = $derived([...new Set(fixtures?.map(dayOf))]);

  /** A hub with no clock battery may not have known the date. */
  function dated({ hall_time: time }: Fixture, format: Intl.DateTimeFormatOptions): string {
    // It is read and written as UTC, so that this device's own zone does not move it.
    return time ? new Date(`${time}Z`).toLocaleString('en-GB', { ...format, timeZone: 'UTC' }) : '';
  }

  function dayOf(game: Fixture): string {
    return dated(game, { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' }) || 'Undated';
  }
</script>

<svelte:head><title>{title}</title></svelte:head>

<main class="page">
  <header>
    <Hat size="3.5rem" />
    <h1>{title}</h1>
  </header>
  {#if weekend.value}
    <WayIn event={weekend.value} />
    <PublicProgramme event={weekend.value} />
  {/if}
  {#each days as day (day)}
    <h2 class="ruled">{day}</h2>
    <ul class="games">
      {#each fixtures?.filter((game) => dayOf(game) === day) ?? [] as game (game.id)}
        {const shown = $derived(game.players.filter(({ won }, index) => won || index < PLAYERS_SHOWN))}
        {const title = $derived(game.title || 'Back shortly')}
        <li class={['panel stack', game.status]} aria-label={title}>
          <div>
            <Stage text={states[game.status]} isOn={game.status === 'playing'} />
            <h3 class="display">{title}</h3>
            <p class="quiet">
              {[dated(game, { timeStyle: 'short' }), games[game.ruleset]?.title, game.private && 'private']
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          {#if game.blanked}
            <p class="quiet">The Adjudicator is deliberating.</p>
          {:else}
            <ol class="grow">
              {#each shown as player (player.id)}
                <li class={{ won: player.won }}>
                  <span class="grow"><Badge {player} /></span>
                  {#if player.won}<b class="display">Winner</b>
                  {:else if game.status !== 'setup'}<span class="quiet">{game.measure}: {player.score}</span>{/if}
                </li>
              {/each}
              {#if game.players.length > shown.length}
                <li class="quiet">and {game.players.length - shown.length} more</li>
              {/if}
            </ol>
            <GameRecords {game}>
              <a class={['button', { gold: game.status !== 'finished' }]} href="/watch/{game.id}">Watch</a>
            </GameRecords>
          {/if}
        </li>
      {/each}
    </ul>
  {:else}
    {#if fixtures && !weekend.value}<p class="panel">No game is open to spectators.</p>{/if}
  {/each}
  <a href="/">The front page</a>
</main>
<LostHub lost={event.open.isLost} />
<Notice />

<style>
  header,
  main > :is(a, p) {
    text-align: center;
  }
  h1 {
    font-size: clamp(1.6rem, 7vw, 2.4rem);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 0.9rem;
  }
  .playing {
    border-color: var(--gold-deep);
  }
  h3 {
    font-size: 1.25rem;
  }
  ol li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.2rem 0.5rem;
  }
  .won {
    margin-bottom: 0.2rem;
    border: 1px solid var(--gold);
    border-radius: var(--round);
    font-size: 1.15rem;
    background: #4d3714;
  }
</style>
