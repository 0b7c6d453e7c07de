<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Draft } from '../../api/draft.svelte';
  import { useLive } from '../../api/live.svelte';
  import type { Player } from '../../api/players';
  import { useSender } from '../../api/sender';
  import SeatPicker from '../SeatPicker.svelte';
  import Sheet from '../Sheet.svelte';
  import Names from './Names.svelte';
  import Welcome from './Welcome.svelte';

  /** The players, and their comings and goings, for any game that takes `join` and `hand-over`. */
  interface Props {
    seated: [string, Player & { out?: boolean }][];
    isOver: boolean;
    /** What a seat takes with it, in words. */
    holdings: string;
    /** The game's own part of the latecomer's form, if it takes any. Its argument sets the other fields of `join`. */
    terms?: Snippet<[(fields: object) => void]>;
    /** Goes with a newcomer's code. It is given their id, and whether they are a latecomer. */
    welcome?: Snippet<[string, boolean]>;
  }

  const { seated, isOver, holdings, terms, welcome }: Props = $props();
  const live = useLive();
  const sender = useSender<{ type: 'join' | 'hand-over'; name: string }, { players: Record<string, Player> }>();
  let form = $state<'join' | 'hand-over'>();
  const draft = new Draft('newcomer', () => '');
  const name = $derived(draft.value.trim());
  /** The name is the one that was on show when the seat was picked. */
  let leaver = $state.raw<{ id: string; name: string | undefined }>();
  let fields: object = {};
  let joinedAt = $state<number>();
  let newSeat = $state<string>();
  const newcomer = $derived(seated.find(([id]) => id === newSeat));
  let isLatecomer = $state(false);

  // The hub chooses a latecomer's id, and says it in the feed.
  $effect(() => {
    const line = joinedAt && live.view.feed.find(({ seq, kind }) => seq === joinedAt && kind === 'seat');
    if (line) [newSeat, isLatecomer, form, joinedAt] = [line.seat, true, undefined, undefined];
  });

  function open(next: typeof form): void {
    [form, leaver, fields] = [next, undefined, {}];
  }

  const join = (): Promise<boolean> =>
    sender.send({ ...fields, type: 'join', name }, { draft, onaccepted: ({ seq }) => (joinedAt = seq) });

  function handOver(): void {
    if (!leaver) return;
    const { id: player, name: was } = leaver;
    // The hub refuses it if another official has handed the seat over. One who waits to enter is not among the players.
    const saw = was === undefined ? undefined : { players: { [player]: { name: was } } };
    const onaccepted = (): unknown => ([newSeat, isLatecomer, form] = [player, false, undefined]);
    void sender.send({ type: 'hand-over', player, name }, { draft, saw, onaccepted });
  }
</script>

<Names {seated} />
{#if !isOver}
  <p class="columns">
    {#if terms}<button onclick={() => open('join')}>Seat a latecomer</button>{/if}
    <button onclick={() => open('hand-over')}> Hand over a seat </button>
  </p>
{/if}

{#if form}
  <Sheet title={form === 'join' ? 'A latecomer' : 'Hand over a seat'} onclose={() => (form = undefined)}>
    <form class="stack" onsubmit={form === 'join' ? join : handOver}>
      {#if form === 'hand-over'}
        <p>Who is leaving?</p>
        <SeatPicker
          label="Who is leaving"
          seated={seated.filter(([, { out }]) => !out)}
          chosen={[leaver?.id]}
          onpick={(id: string) => (leaver = { id, name: live.players[id]?.name })}
        />
      {/if}
      <label>The newcomer’s name <input bind:value={draft.value} maxlength="120" autocomplete="off" /></label>
      {#if form === 'join'}
        {@render terms?.((chosen) => (fields = chosen))}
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
    {@render welcome?.(id, isLatecomer)}
  </Welcome>
{/if}
