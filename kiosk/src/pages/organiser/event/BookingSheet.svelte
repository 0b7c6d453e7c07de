<script lang="ts">
  import { untrack } from 'svelte';
  import type { BookingKind, BookingView, WeekendChange } from '../../../api/generated';
  import Sheet from '../../../ui/Sheet.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { games } from '../../games';
  import { ordinal } from '../../weekend/words';
  import { changed, type Event, type EventEditor } from './organising.svelte';

  interface Props {
    editor: EventEditor;
    event: Event;
    /** Without one, a game is added. */
    booking: BookingView | undefined;
    onclose: () => void;
  }

  const kinds: Record<BookingKind, string> = { 'pre-game': 'Pre-game', heat: 'Heat', final: 'Final', other: 'Other' };

  const { editor, event, booking, onclose }: Props = $props();
  const { hall, sizes, prize_kinds: prizeKinds } = $derived(event.organising);
  const old = untrack(() => booking);
  const id = old?.id ?? Math.floor(Math.random() * 2 ** 32);
  const was = {
    kind: old?.kind ?? 'pre-game',
    title: old?.title ?? '',
    time: old?.time ?? '',
    room: old && !old.in_hall ? old.place : '',
    ruleset: old?.ruleset ?? '',
    private: old?.private ?? false,
    size: old?.size ?? 10,
    prizes: old?.prizes ?? [],
  };
  const form = $state(structuredClone(was));
  const rooms = $derived([...new Set(event.bookings.map(({ place }) => place))]);
  const [least, most] = $derived(sizes[form.ruleset] ?? [1, 255]);
  let isRemoving = $state(false);

  async function send(change: WeekendChange): Promise<void> {
    if (await editor.change(change)) onclose();
  }

  const save = (): Promise<void> => send({ type: 'book', booking: id, fields: old ? changed(form, was) : form });

  /** A heat or a final is most likely of the same game as the others. */
  function chooseKind(kind: BookingKind): void {
    const model = event.bookings.find((it) => it.kind === 'heat')?.ruleset ?? 'mornington';
    if (!old && kind !== 'pre-game') form.ruleset ||= model;
    form.kind = kind;
  }
</script>

<Sheet title={old?.title ?? 'Add a game'} {onclose}>
  <form class="stack" onsubmit={save}>
    <div class="row kinds" role="group" aria-label="Its part in the event">
      {#each Object.entries(kinds) as [kind, name] (kind)}
        <button type="button" aria-pressed={form.kind === kind} onclick={() => chooseKind(kind as BookingKind)}>
          {name}
        </button>
      {/each}
    </div>
    <div class="cells">
      <label>Title <input bind:value={form.title} maxlength="120" placeholder={kinds[form.kind]} /></label>
      <label>
        Game
        <select
          bind:value={form.ruleset}
          disabled={Boolean(old?.game)}
          onchange={() => (form.private = games[form.ruleset]?.isPrivate === true)}
        >
          <option value="">Something else, without the hub</option>
          {#each Object.entries(games) as [name, { title }] (name)}<option value={name}>{title}</option>{/each}
        </select>
      </label>
      <label>
        Time <input type="datetime-local" bind:value={() => form.time, (time) => (form.time = time ?? '')} />
      </label>
      <label>Room <input bind:value={form.room} maxlength="120" list="rooms" placeholder={hall} /></label>
    </div>
    <datalist id="rooms">
      {#each rooms as room (room)}<option>{room}</option>{/each}
    </datalist>
    {#if (form.kind === 'heat' || form.kind === 'final') && !old?.game}
      <div class="row">
        <Stepper
          label={form.kind === 'heat' ? 'Players at most' : 'Finalists'}
          min={least}
          max={most}
          value={Math.min(most, form.size)}
          onchange={(size) => (form.size = size)}
        />
      </div>
    {/if}
    <label class="tick">
      <input type="checkbox" bind:checked={form.private} /> Private: only its players and the officials see it
    </label>
    {#each form.prizes as prize, place (place)}
      <fieldset>
        <legend>The {ordinal(place + 1)} prize, for the winner’s next purse</legend>
        <div class="row">
          {#each prizeKinds as kind (kind)}
            <Stepper label={kind} icon={kind} value={prize[kind] ?? 0} onchange={(count) => (prize[kind] = count)} />
          {/each}
        </div>
      </fieldset>
    {/each}
    <button type="button" onclick={() => form.prizes.push({})}>Add a {ordinal(form.prizes.length + 1)} prize</button>
    <button class="gold">{old ? 'Save' : 'Add it to the programme'}</button>
  </form>
  {#if old}
    <p class="columns">
      <button onclick={() => send({ type: 'move-up', booking: id })}>Play it earlier</button>
      {#if old.stage === 'planned' && old.players.length > 0}
        <button onclick={() => send({ type: 'empty', booking: id })}>
          {old.kind === 'final' ? 'Fill it from the heats' : 'Take everybody out'}
        </button>
      {/if}
      {#if isRemoving}
        <button class="red" onclick={() => send({ type: 'unbook', booking: id })}>
          Yes, drop it{old.stage === 'done' ? ' and its results' : ''}
        </button>
      {:else}
        <button onclick={() => (isRemoving = true)}>Drop it</button>
      {/if}
    </p>
  {/if}
</Sheet>

<style>
  .cells {
    --cell: 14rem;
  }
  .kinds button {
    flex: 1 1 auto;
    padding-inline: 0.3rem;
  }
</style>
