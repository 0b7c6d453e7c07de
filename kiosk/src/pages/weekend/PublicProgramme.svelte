<script lang="ts">
  import type { WeekendView } from '../../api/generated';
  import BookingPanel from './BookingPanel.svelte';
  import { bestFirst, isOpen, ordinal } from './words';

  const { event }: { event: WeekendView } = $props();
</script>

{#if event.awards.length > 0}
  <h2 class="ruled">The awards</h2>
  <ul class="cells awards centred">
    {#each [...event.awards].reverse() as { title, winners, reason } (title)}
      <li class="panel">
        <p class="display">{title}</p>
        {#each winners as name (name)}<b><bdi>{name}</bdi></b>{/each}
        <p class="quiet">{reason}</p>
      </li>
    {/each}
  </ul>
{/if}

<h2 class="ruled">The programme</h2>
<ul class="cells" aria-label="The programme">
  {#each event.bookings as booking (booking.id)}
    <BookingPanel {booking}>
      <ul class="row names grow">
        {#each bestFirst(booking) as { name, place, won, person }, index (index)}
          <li class={{ gold: won, own: person !== null && person === event.me?.id }}>
            {#if place}<small>{ordinal(place)}</small>{/if}
            <bdi>{name}</bdi>
          </li>
        {:else}
          <li class="quiet bare">
            {booking.kind === 'final' ? `The best ${booking.size} from the heats` : 'The players are not yet known'}
          </li>
        {/each}
      </ul>
      {#if booking.game}
        <a class={['button', { gold: isOpen(booking) }]} href="/{isOpen(booking) ? 'watch' : 'replay'}/{booking.game}">
          {isOpen(booking) ? 'Watch' : 'Replay'}
        </a>
      {/if}
    </BookingPanel>
  {:else}
    <li class="panel quiet">Nothing is planned yet.</li>
  {/each}
</ul>

{#if event.standings.length > 0}
  <h2 class="ruled">The standings</h2>
  <ol class="panel standings" aria-label="The standings">
    {#each event.standings as { person, name, game, place }, index (person)}
      <li class={['strip', { own: person === event.me?.id }]}>
        <span class="quiet">{index + 1}</span>
        <b class="grow one-line"><bdi>{name}</bdi></b>
        <span class="quiet one-line">{ordinal(place)} in <bdi>{game}</bdi></span>
      </li>
    {/each}
  </ol>
{/if}

<style>
  .cells {
    --cell: 19rem;
  }
  .awards {
    --cell: 13rem;
  }
  .awards b {
    display: block;
    font-size: 1.3em;
  }
  .awards li:first-child {
    grid-column: 1 / -1;
    border-color: var(--gold);
    font-size: 1.3rem;
  }
  .names {
    align-content: start;
    gap: 0.25rem;
  }
  .names li:not(.bare) {
    padding: 0.1rem 0.55rem;
    border-radius: 1rem;
  }
  .names li:not(.gold, .bare) {
    background: var(--raised);
  }
  .own {
    outline: 2px solid var(--gold);
  }
  .standings {
    columns: 24rem;
    column-gap: 2rem;
  }
  .standings li {
    gap: 0.6rem;
    padding: 0.2rem;
    break-inside: avoid;
  }
  .standings li > :first-child {
    flex: none;
    width: 1.6rem;
    text-align: right;
  }
  .standings li > :last-child {
    max-width: 45%;
  }
</style>
