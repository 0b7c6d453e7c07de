<script lang="ts">
  import Tabs from '../../../ui/Tabs.svelte';
  import { isOpen, whenAndWhere } from '../../weekend/words';
  import Codes from '../Codes.svelte';
  import Print from '../Print.svelte';
  import EventSettings from './EventSettings.svelte';
  import type { EventEditor } from './organising.svelte';
  import People from './People.svelte';
  import Programme from './Programme.svelte';

  const tabs = ['People', 'Programme', 'Paper', 'More'] as const;

  const { editor }: { editor: EventEditor } = $props();
  const event = $derived(editor.polled.value);
  let title = $state('');
  let chosen = $state<(typeof tabs)[number]>();
  const firstTab = (): (typeof tabs)[number] => (event?.bookings.length ? 'Programme' : 'People');
  /** For each room, the game that is on, or else its next. */
  const fronts = $derived(
    event?.bookings.filter(
      (booking, _, all) =>
        isOpen(booking) || (booking.is_next && !all.some((other) => isOpen(other) && other.place === booking.place)),
    ) ?? [],
  );
</script>

{#if event}
  {const tab = $derived(chosen ?? firstTab())}
  {const { people } = $derived(event.organising)}
  <section class="panel stack" aria-label="Now and next">
    <h2 class="title"><bdi>{event.title}</bdi></h2>
    {#each fronts as booking (booking.id)}
      <div class="row front">
        <p class="grow">
          <span class="quiet">{isOpen(booking) ? 'On now' : 'Next'}</span>
          <b><bdi>{booking.title}</bdi></b> <span class="quiet">· {whenAndWhere(booking)}</span>
        </p>
        {#if isOpen(booking)}
          <a class="button" href="/console/{booking.game}" target="_blank" aria-label="Console of {booking.title}">
            Console
          </a>
        {:else}
          <button class="gold" aria-label="Next game: {booking.title}" onclick={() => editor.call(booking.id)}>
            Next game
          </button>
        {/if}
      </div>
    {:else}
      <p class="quiet">
        {event.awards.length > 0
          ? 'It is over, and the big screen has the awards. Under More, download the site.'
          : 'List the people, check them in, and draw the heats. Then each game is one tap.'}
      </p>
    {/each}
  </section>
  <Tabs
    names={tabs}
    bind:chosen={() => tab, (name) => (chosen = name)}
    counts={{ People: people.filter(({ arrival }) => arrival === 'applied').length }}
  />
  {#if tab === 'People'}
    <People {editor} {event} />
  {:else if tab === 'Programme'}
    <Programme {editor} {event} />
  {:else if tab === 'Paper'}
    <Print token={editor.token} path="/weekend" name="event" seats={[]} />
    <Codes token={editor.token} isForTheEvent />
  {:else}
    <EventSettings {editor} {event} />
  {/if}
{:else if event === null}
  <form class="panel stack" onsubmit={() => editor.change({ type: 'configure', title })}>
    <h2 class="title">An event of several games</h2>
    <p>
      People are entered once, and keep one code. The hub draws the heats, fills the final, and moves the buttons, the
      screens and the spectators on from game to game. For one game alone, use <a href="#new-game">New game</a>.
    </p>
    <label>
      The event’s title <input bind:value={title} maxlength="120" placeholder="The Orchard Weekend" required />
    </label>
    <button class="gold">Begin the event</button>
  </form>
{/if}

<style>
  .title {
    font-size: 1.4rem;
    letter-spacing: 0;
  }
  .front {
    font-size: 1.15rem;
  }
  .front > :last-child {
    min-width: 8rem;
    min-height: 3rem;
  }
</style>
