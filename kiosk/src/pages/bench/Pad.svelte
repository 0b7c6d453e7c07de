<script lang="ts">
  import type {
    BenchPad,
    CableSetting,
    PadCable,
    PadInput,
    PadLevel,
    PadReport,
    Seat,
    SeatToPair,
  } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { request, type Call } from '../../api/request';
  import Badge from '../../ui/Badge.svelte';
  import { holding } from './holding';
  import Lamp from './Lamp.svelte';
  import Oled from './Oled.svelte';

  const cables: Record<PadCable, string> = {
    working: 'Working',
    noisy: 'Noisy',
    silent: 'Silent',
    unplugged: 'Pulled out',
  };

  interface Props {
    token: string | undefined;
    pad: BenchPad;
    index: number;
    /** What the hub makes of it. */
    report: PadReport | undefined;
    seats: Seat[];
    screens: ImageBitmap | undefined;
    onchange: () => Promise<void>;
  }

  const { token, pad, index, report, seats, screens, onchange }: Props = $props();
  const place = $derived(seats.findIndex(({ id }) => id === report?.seat));
  const name = $derived(seats[place]?.name);
  let down = $state<Partial<Record<PadInput, boolean>>>({});
  let sent = Promise.resolve();

  /** In order, and only as far as the first that fails. */
  function send(...calls: [string, Call][]): Promise<void> {
    const work = async (): Promise<void> => {
      for (const [path, call] of calls) await request(path, { token, ...call });
    };
    return (sent = sent.then(() => attempt(work)));
  }

  const level = (body: PadLevel): [string, Call] => [`/bench/pads/${pad.id}/input`, { body }];

  function set(input: PadInput, active: boolean): void {
    if ((down[input] ?? false) === active) return;
    down[input] = active;
    void send(level({ input, active }));
  }

  const tap = (input: PadInput): [string, Call][] => [true, false].map((active) => level({ input, active }));

  /** The pad is paired as a real one is, by a press. Veto is the one button that no roll in progress holds up. */
  async function give(seat: string): Promise<void> {
    const invitation: [string, Call] = ['/pads/pairing', { body: { seat } satisfies SeatToPair }];
    await send([`/pads/${pad.id}/seat`, { method: 'DELETE' }], ...(seat ? [invitation, ...tap('veto')] : []));
    await onchange();
  }

  async function setCable(cable: PadCable): Promise<void> {
    await send([`/bench/pads/${pad.id}`, { method: 'PUT', body: { cable } satisfies CableSetting }]);
    await onchange();
  }
</script>

<li class="panel stack" aria-label="Pad {index + 1}">
  <header class="row">
    <Lamp name="Its lamp" lit={pad.lit} size="1.1rem" />
    <h3 class="grow">Pad {index + 1}</h3>
    {#if name}<Badge player={{ seat: place, name }} />{/if}
  </header>
  <Oled {screens} {index} label={pad.showing} />
  <p class="controls">
    <button onclick={() => send(...tap('knock'))}>Knock</button>
    <button class={['gold', 'round', { down: down.roll }]} {...holding(set.bind(undefined, 'roll'))}>Roll</button>
    <button class={['red', 'round', { down: down.veto }]} {...holding(set.bind(undefined, 'veto'))}>Veto</button>
  </p>
  <div class="settings">
    <label>
      <small class="quiet">Player</small>
      <select
        value={report?.seat ?? ''}
        disabled={report?.state !== 'ready' || seats.length === 0}
        onchange={({ currentTarget }) => give(currentTarget.value)}
      >
        <option value="">Nobody</option>
        {#each seats as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <label>
      <small class="quiet">Cable</small>
      <select value={pad.cable} onchange={({ currentTarget }) => setCable(currentTarget.value as PadCable)}>
        {#each Object.entries(cables) as [value, words] (value)}<option {value}>{words}</option>{/each}
      </select>
    </label>
  </div>
  {#each report?.faults ?? [] as fault (fault)}<small class="fault">The hub says that it {fault}.</small>{/each}
</li>

<style>
  li {
    padding: 0.6rem;
  }
  header {
    flex-wrap: nowrap;
  }
  h3 {
    flex: 1 0 auto;
  }
  .controls {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    place-items: center;
    margin-block: 0.2rem 0.1rem;
  }
  .round {
    width: 3.4rem;
    aspect-ratio: 1;
    padding: 0;
    border-radius: 50%;
    box-shadow: 0 0.3rem 0 #5d0d0a;
    touch-action: none;
  }
  .round.gold {
    width: 4.8rem;
    font-size: 1.25rem;
    box-shadow: 0 0.3rem 0 #6f5014;
  }
  .round.down {
    translate: 0 0.25rem;
    box-shadow: none;
  }
  .settings {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  select {
    padding-inline: 0.4rem;
  }
</style>
