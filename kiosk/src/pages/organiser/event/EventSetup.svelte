<script lang="ts">
  import { discardDrafts } from '../../../api/draft.svelte';
  import { games } from '../../games';
  import SetupFields from '../SetupFields.svelte';
  import type { Event, EventEditor } from './organising.svelte';

  /** The floor and options that all the event's games of one ruleset share. */
  const { editor, event, ruleset }: { editor: EventEditor; event: Event; ruleset: string } = $props();
  const form = 'event setup';
  const seats = $derived(Math.max(...event.bookings.map((it) => (it.ruleset === ruleset ? it.size : 0))));
  const standIns = $derived(Array.from({ length: seats }, (_, seat) => `Seat ${seat + 1}`));
  let setup = $state.raw<unknown>();

  async function save(): Promise<void> {
    if (!(await editor.change({ type: 'set-up', ruleset, setup }))) return;
    discardDrafts(form);
    location.hash = 'event';
  }
</script>

<h2 class="ruled">{games[ruleset]?.title} at this event</h2>
<p class="quiet centred">Every game that is still to be called uses these, so one set of labels serves them all.</p>
<SetupFields
  {ruleset}
  {form}
  from={event.organising.setups[ruleset]}
  {standIns}
  onchange={(made: unknown) => (setup = made)}
/>
<button class="gold" disabled={!setup} onclick={save}>Save for the event</button>
