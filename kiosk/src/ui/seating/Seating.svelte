<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Draft } from '../../api/draft.svelte';
  import type { Accepted } from '../../api/generated';
  import { useLive } from '../../api/live.svelte';
  import { Orders } from '../../api/sender';
  import Names from './Names.svelte';
  import SeatPicker from '../SeatPicker.svelte';
  import Sheet from '../Sheet.svelte';
  import Welcome from './Welcome.svelte';

  /** The players, and their comings and goings, for any game that takes `join` and `hand-over`. */
  interface Props {
    seated: [string, { seat: number; name: string; out?: boolean }][];
    isOver: boolean;
    /** What a seat takes with it, in words. */
    holdings: string;
    /** The game's own part of the latecomer's form. It is given the way to say what else `join` is to hold. */
    terms: Snippet<[(fields: object) => void]>;
    /** What a latecomer needs besides their code. */
    provisions?: Snippet<[string]>;
  }

  const { seated, isOver, holdings, terms, provisions }: Props = $props();
  const live = useLive();
  const orders = new Orders<{ type: 'join' | 'hand-over'; name: string }>(live);
  let form = $state<'join' | 'hand-over'>();
  const draft = new Draft('newcomer', () => '');
  const name = $derived(draft.value.trim());
  let leaver = $state<string>();
  let fields: object = {};
  let entry = $state.raw<Accepted & { isLatecomer: boolean }>();
  let newSeat = $state<string>();
  const newcomer = $derived(seated.find(([id]) => id === newSeat));
  let isLatecomer = $state(false);

  // The hub chooses a latecomer's id, and says it in the feed.
  $effect(() => {
    const line = entry && live.view.feed.find(({ seq, kind }) => seq === entry?.seq && kind === 'seat');
    if (entry && line) [newSeat, isLatecomer, form, entry] = [line.seat, entry.isLatecomer, undefined, undefined];
  });

  function open(next: typeof form): void {
    [form, leaver, fields] = [next, undefined, {}];
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const type = form ?? 'join';
    await orders.send(
      { ...fields, type, name, player: leaver },
      { draft, onaccepted: ({ seq }) => (entry = { seq, isLatecomer: type === 'join' }) },
    );
  }
</script>

<Names {seated} />
{#if !isOver}
  <p class="columns">
    <button
      onclick={() => {
        open('join');
      }}
    >
      Seat a latecomer
    </button>
    <button
      onclick={() => {
        open('hand-over');
      }}
    >
      Hand over a seat
    </button>
  </p>
{/if}

{#if form}
  <Sheet title={form === 'join' ? 'A latecomer' : 'Hand over a seat'} onclose={() => (form = undefined)}>
    <form class="stack" onsubmit={submit}>
      {#if form === 'hand-over'}
        <p>Who is leaving?</p>
        <SeatPicker
          label="Who is leaving"
          seated={seated.filter(([, { out }]) => !out)}
          chosen={[leaver]}
          onpick={(id: string) => (leaver = id)}
        />
      {/if}
      <label>The newcomer’s name <input bind:value={draft.value} maxlength="120" autocomplete="off" /></label>
      {#if form === 'join'}
        {@render terms((chosen) => (fields = chosen))}
      {:else}
        <p class="quiet">
          The seat keeps its {holdings}, and its button and pad. The leaver’s phone is shut out at once.
        </p>
      {/if}
      <button class="gold" disabled={!name || (form === 'hand-over' && !leaver)}>
        {form === 'join' ? 'Seat them' : 'Hand it over'}
      </button>
    </form>
  </Sheet>
{:else if newcomer}
  {const [id, player] = $derived(newcomer)}
  <Welcome {id} {player} onclose={() => (newSeat = undefined)}>
    {#if isLatecomer}{@render provisions?.(id)}{/if}
  </Welcome>
{/if}
