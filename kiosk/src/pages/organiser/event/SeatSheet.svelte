<script lang="ts">
  import type { BookingView, PersonView } from '../../../api/generated';
  import Sheet from '../../../ui/Sheet.svelte';
  import { isOpen, ordinal } from '../../weekend/words';
  import type { Event, EventEditor } from './organising.svelte';
  import PersonPicker from './PersonPicker.svelte';

  interface Props {
    editor: EventEditor;
    event: Event;
    booking: BookingView;
    /** Without one, somebody is added. */
    leaver: string | undefined;
    onclose: () => void;
  }

  const { editor, event, booking, leaver, onclose }: Props = $props();
  const has = ({ players }: BookingView, { id }: PersonView): boolean => players.some(({ person }) => person === id);
  const heatOf = (person: PersonView): BookingView | undefined =>
    event.bookings.find((other) => other.kind === 'heat' && has(other, person));
  const busyIn = (person: PersonView): BookingView | undefined =>
    event.bookings.find((other) => isOpen(other) && has(other, person));

  /** Those who are here and free come first: for a final the next best, and for a heat those who have none. */
  function rank(person: PersonView): number {
    const standing = event.standings.findIndex((it) => it.person === person.id);
    const heat = booking.kind === 'heat' ? heatOf(person) : undefined;
    const fit =
      booking.kind === 'final' ? (standing < 0 ? 999 : standing) : heat ? (heat.stage === 'planned' ? 1 : 2) : 0;
    return fit + (person.arrival === 'checked-in' && !busyIn(person) ? 0 : 1000);
  }

  function noteOn(person: PersonView): string {
    const [standing, heat, busy] = [
      event.standings.find((it) => it.person === person.id),
      heatOf(person),
      busyIn(person),
    ];
    if (person.arrival !== 'checked-in') return 'Not checked in';
    if (busy) return `Now in ${busy.title}`;
    if (standing) return `${ordinal(standing.place)} in ${standing.game}`;
    return heat ? `${booking.kind === 'heat' && leaver ? 'Swap from' : 'In'} ${heat.title}` : 'Free';
  }

  const people = $derived(
    event.organising.people
      .filter((person) => person.arrival !== 'applied' && !has(booking, person))
      .map((person) => [rank(person), person] as const)
      .sort(([a], [b]) => a - b)
      .map(([, person]) => person),
  );

  async function seat(newcomer?: PersonView): Promise<void> {
    if (await editor.change({ type: 'seat', booking: booking.id, leaver, newcomer: newcomer?.id })) onclose();
  }
</script>

<Sheet title={leaver ? `Who plays in place of ${leaver}?` : `Who joins ${booking.title}?`} {onclose}>
  <PersonPicker {people} {noteOn} onpick={seat} />
  {#if leaver && booking.stage !== 'playing'}<button onclick={() => seat()}>Nobody: play with one fewer</button>{/if}
</Sheet>
