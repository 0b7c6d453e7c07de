<script lang="ts">
  import type { Grant, Joined, Programme, WeekendView } from '../api/generated';
  import { showFailure } from '../api/notice.svelte';
  import { keepPass, passes, roleNames, screenFor } from '../api/passes';
  import { Polled } from '../api/polled.svelte';
  import { api } from '../api/request';
  import { VisibleGames } from '../api/visible-games.svelte';
  import Badge from '../ui/Badge.svelte';
  import Hat from '../ui/Hat.svelte';
  import Icon from '../ui/Icon.svelte';
  import LostHub from '../ui/LostHub.svelte';
  import Notice from '../ui/Notice.svelte';
  import { games } from './games';
  import WayIn from './weekend/WayIn.svelte';

  const PAGE = 20;
  let shown = $state(PAGE);
  const programme = new VisibleGames<Programme>('/games', 3000);
  const weekend = new Polled<WeekendView | null>('/weekend', undefined, 10_000);
  const isMirror = $derived(programme.open.value?.mirror);

  const held = (id: string): Joined[] => passes().filter(({ grant }) => grant.game === id);
  const listed = $derived(programme.games?.filter(({ id }, place) => place < shown || held(id).length > 0) ?? []);

  async function visit(grant: Grant): Promise<void> {
    try {
      keepPass(await api<Joined>('/visit', { body: grant }));
      location.assign(screenFor(grant));
    } catch (error) {
      showFailure(error);
    }
  }
</script>

<main class="page">
  <header class="stack centred">
    <Hat size="5rem" />
    <h1 class="ruled">Adjudicator</h1>
    <p class="fruit">
      {#each ['infantry', 'cavalry', 'artillery', 'grapes', 'peppers'] as name (name)}<Icon {name} />{/each}
    </p>
  </header>

  {#if weekend.value}
    <section class="panel stack">
      <h2><bdi>{weekend.value.title}</bdi></h2>
      <p class="columns">
        <WayIn event={weekend.value} />
        <a class="button" href="/watch/now">Watch what is on</a>
        <a class="button" href="/event">The programme</a>
      </p>
    </section>
  {/if}

  {#each listed as game (game.id)}
    {const roles = $derived(held(game.id))}
    <section class="panel stack">
      <div>
        <h2>{game.blanked ? 'The Adjudicator is deliberating' : game.title}</h2>
        <p class="quiet">
          {games[game.ruleset]?.title ?? game.ruleset}{game.blanked
            ? ''
            : ` · ${game.seats.length} players`}{game.finished ? ' · finished' : ''}{game.private ? ' · private' : ''}
          {#if games[game.ruleset]}· <a href="/rules/{game.ruleset}">how it is played</a>{/if}
        </p>
      </div>
      {#each roles as { grant, token } (token)}
        <a class="button gold" href={screenFor(grant)}>Return as {roleNames[grant.role]}</a>
      {/each}
      <p class="columns ways">
        <a class={['button', { gold: roles.length === 0 }]} href="/watch/{game.id}">Watch</a>
        <a class="button" href="/kiosk/{game.id}">Big screen</a>
        {#if !isMirror}<a class="button" href="/replay/{game.id}">Replay</a>{/if}
      </p>
      {#if programme.open.value?.demo && !game.finished}
        <h3>Bots are playing. Rehearse as an official…</h3>
        <p class="columns">
          {#each ['adjudicator', 'clerk', 'commentator'] as const as role (role)}
            <button onclick={() => visit({ role, game: game.id })}>{roleNames[role]}</button>
          {/each}
        </p>
        {#if !game.blanked}<h3>…or take a seat</h3>{/if}
        <p class="seats cells">
          {#each game.seats as { id, name, out }, seat (id)}
            <button disabled={out} onclick={() => visit({ role: 'player', game: game.id, seat: id })}>
              <Badge player={{ seat, name }} />
            </button>
          {/each}
        </p>
      {/if}
    </section>
  {:else}
    {#if programme.games}<p class="panel centred">
        {isMirror ? 'The hall has sent no game yet.' : 'No game is open to spectators.'}
      </p>{/if}
  {/each}
  {#if listed.length < (programme.games?.length ?? 0)}
    <button onclick={() => (shown += PAGE)}>Show earlier games</button>
  {/if}

  {#if !isMirror}<p class="columns">
      <a class="button" href="/event">Results and chronicles</a>
      <a class="button" href="/join">Enter a code</a>
      <a class="button" href="/organiser">Organise</a>
    </p>{/if}
</main>
<LostHub lost={programme.open.isLost} />
<Notice />

<style>
  main {
    max-width: 46rem;
  }
  h1 {
    font-size: clamp(1.8rem, 8vw, 2.8rem);
  }
  h2 {
    font-size: 1.35rem;
    letter-spacing: 0;
  }
  .fruit {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    font-size: 1.6rem;
  }
  .ways {
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
  }
  .ways a {
    padding-inline: 0;
  }
  .seats {
    --cell: 9rem;
    gap: 0.4rem;
  }
  .seats button {
    justify-content: start;
    padding-inline: 0.5rem;
    font-size: 0.9rem;
  }
</style>
