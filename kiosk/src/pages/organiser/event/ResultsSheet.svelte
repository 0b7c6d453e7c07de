<script lang="ts">
  import { untrack } from 'svelte';
  import type { BookingView, PersonView } from '../../../api/generated';
  import Sheet from '../../../ui/Sheet.svelte';
  import Prize from '../../weekend/Prize.svelte';
  import { bestFirst, ordinal } from '../../weekend/words';
  import type { Event, EventEditor } from './organising.svelte';
  import PersonPicker from './PersonPicker.svelte';

  const {
    editor,
    event,
    booking,
    onclose,
  }: { editor: EventEditor; event: Event; booking: BookingView; onclose: () => void } = $props();
  const { people } = $derived(event.organising);
  let placings = $state(
    untrack(() => bestFirst(booking).flatMap(({ person, place }) => (person && place ? [person] : []))),
  );
  const played = ({ id }: PersonView): number => Number(booking.players.some(({ person }) => person === id));
  const choices = $derived(
    people
      .filter(({ arrival }) => arrival !== 'applied')
      .sort((a, b) => played(b) - played(a) || a.name.localeCompare(b.name)),
  );

  /** A second tap takes the place away again. Nobody moves in the list, so that a quick hand does not miss. */
  function pick({ id }: PersonView): void {
    placings = placings.includes(id) ? placings.filter((other) => other !== id) : [...placings, id];
  }

  async function save(): Promise<void> {
    if (await editor.change({ type: 'results', booking: booking.id, placings })) onclose();
  }
</script>

<Sheet title="Who came {ordinal(placings.length + 1)} in {booking.title}?" {onclose}>
  <PersonPicker
    people={choices}
    noteOn={({ id }) => (placings.includes(id) ? ordinal(placings.indexOf(id) + 1) : '–')}
    onpick={pick}
  />
  <ol class="scrolls" aria-label="The results">
    {#each placings as id, index (id)}
      <li>
        {ordinal(index + 1)} <b><bdi>{people.find((person) => person.id === id)?.name}</bdi></b>
        <Prize prize={booking.prizes[index] ?? {}} />
      </li>
    {:else}
      <li class="quiet">Tap the winner, then the runner-up, and so on for as many places as matter.</li>
    {/each}
  </ol>
  <button class="gold" onclick={save}>Save the results</button>
</Sheet>

<style>
  ol {
    flex: none;
    height: 4.4rem;
  }
</style>
