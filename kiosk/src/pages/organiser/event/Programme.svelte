<script lang="ts">
  import type { BookingView } from '../../../api/generated';
  import { counted } from '../../../api/words';
  import { games } from '../../games';
  import BookingPanel from '../../weekend/BookingPanel.svelte';
  import Prize from '../../weekend/Prize.svelte';
  import { bestFirst, ordinal } from '../../weekend/words';
  import BookingSheet from './BookingSheet.svelte';
  import type { Event, EventEditor } from './organising.svelte';
  import ResultsSheet from './ResultsSheet.svelte';
  import SeatSheet from './SeatSheet.svelte';

  type Opened =
    { is: 'booking'; id?: number } | { is: 'results'; id: number } | { is: 'seat'; id: number; leaver?: string };

  const { editor, event }: { editor: EventEditor; event: Event } = $props();
  const { people } = $derived(event.organising);
  const heats = $derived(event.bookings.filter(({ kind }) => kind === 'heat'));
  const here = $derived(people.filter(({ arrival }) => arrival === 'checked-in'));
  const isIn = (some: BookingView[], id: number): boolean =>
    some.some(({ players }) => players.some(({ person }) => person === id));
  const reserves = $derived(here.filter(({ id }) => !isIn(heats, id)));
  const toDraw = $derived(
    here.filter(
      ({ id }) =>
        !isIn(
          heats.filter(({ stage }) => stage !== 'planned'),
          id,
        ),
    ),
  );
  const rulesets = $derived(
    Object.entries(event.organising.setups).flatMap(([name, setup]) =>
      Object.keys(setup ?? {}).length > 0 && event.bookings.some(({ ruleset }) => ruleset === name) ? [name] : [],
    ),
  );
  let ruleset = $state('mornington');
  let opened = $state.raw<Opened>();
  const subject = $derived(event.bookings.find(({ id }) => id === opened?.id));
  const onclose = (): void => (opened = undefined);
</script>

<section class="panel row" aria-label="The draw">
  <p class="grow words">
    {#if here.length === 0}
      Nobody has checked in, so there is nobody to draw.
    {:else if heats.length === 0}
      <b>{here.length} checked in.</b> The hub deals them into even heats, and adds a final.
    {:else if reserves.length > 0}
      <b>{reserves.length} checked in with no heat:</b>
      <span class="quiet">
        {reserves
          .slice(0, 12)
          .map(({ name }) => name)
          .join(', ')}{reserves.length > 12 ? '…' : ''}
      </span>
    {:else}
      Everybody who has checked in has a heat. Tap a name to replace them.
    {/if}
  </p>
  {#if heats.length === 0}
    <select aria-label="The game of the heats" bind:value={ruleset}>
      {#each Object.entries(games) as [name, { title }] (name)}<option value={name}>{title}</option>{/each}
    </select>
  {/if}
  <button
    class={{ gold: reserves.length === here.length }}
    disabled={toDraw.length === 0}
    onclick={() => editor.change({ type: 'draw', ruleset })}
  >
    {heats.some(({ players }) => players.length > 0) ? 'Draw again' : 'Draw the heats'}
  </button>
  <button onclick={() => (opened = { is: 'booking' })}>Add a game</button>
</section>

<ul class="cells" aria-label="The programme">
  {#each event.bookings as booking (booking.id)}
    {const { id, stage } = $derived(booking)}
    <BookingPanel {booking}>
      <ul class="players grow">
        {#each bestFirst(booking) as { name, person, place, won, prize }, index (index)}
          {const isAway = $derived(
            stage !== 'done' && people.some((it) => it.id === person && it.arrival !== 'checked-in'),
          )}
          <li>
            {#if stage === 'done'}
              <p class={['one-line', { won }]}><small>{place ? ordinal(place) : ''}</small> <bdi>{name}</bdi></p>
            {:else}
              <button class={{ fault: isAway }} onclick={() => (opened = { is: 'seat', id, leaver: name })}>
                <span class="unseen">Replace</span>
                <bdi class="one-line">{name}</bdi>{#if isAway}<small>away</small>{/if}<Prize {prize} />
              </button>
            {/if}
          </li>
        {:else}
          <li class="quiet none">
            {#if booking.kind === 'final'}The best {booking.size} go through, once the heats are over.
            {:else if booking.prizes.length > 0}It has prizes for {counted(booking.prizes.length, 'place')}.
            {:else}Nobody is in it yet.{/if}
          </li>
        {/each}
      </ul>
      <p class="row actions">
        {#if !booking.ruleset}
          <button class={{ gold: stage !== 'done' }} onclick={() => (opened = { is: 'results', id })}>Results</button>
        {:else if booking.game}
          <a class="button" href="#{booking.game}">The game</a>
        {:else}
          <button onclick={() => editor.call(id)}>Call it now</button>
        {/if}
        {#if stage === 'planned' || stage === 'called'}
          <button onclick={() => (opened = { is: 'seat', id })}>Add a player</button>
        {/if}
        <button onclick={() => (opened = { is: 'booking', id })}>Change</button>
      </p>
    </BookingPanel>
  {/each}
</ul>

{#each rulesets as name (name)}
  <a class="button" href="#setup-{name}">Floor and options for {games[name]?.title}</a>
{/each}

{#key opened}
  {#if opened?.is === 'booking'}
    <BookingSheet {editor} {event} booking={subject} {onclose} />
  {:else if opened?.is === 'results' && subject}
    <ResultsSheet {editor} {event} booking={subject} {onclose} />
  {:else if opened?.is === 'seat' && subject}
    <SeatSheet {editor} {event} booking={subject} leaver={opened.leaver} {onclose} />
  {/if}
{/key}

<style>
  .words {
    flex-basis: 18rem;
  }
  select {
    width: auto;
  }
  .cells {
    --cell: 20rem;
  }
  .players {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
    gap: 0.25rem;
  }
  .none {
    grid-column: 1 / -1;
  }
  .players button {
    position: relative;
    justify-content: start;
    gap: 0.2em;
    width: 100%;
    padding-inline: 0.5rem;
    font-size: 0.92rem;
    line-height: 1.3;
    background: var(--night);
  }
  small {
    flex: none;
    font-weight: 500;
  }
  .won {
    font-weight: 800;
    color: var(--gold);
  }
  .actions > * {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
  }
</style>
