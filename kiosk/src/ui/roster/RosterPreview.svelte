<script lang="ts">
  import { untrack } from 'svelte';
  import type { RosterEntry } from '../../api/generated';
  import { explain } from '../../api/request';
  import { counted } from '../../api/words';
  import Sheet from '../Sheet.svelte';
  import { readRoster, type Choices, type Reading } from './roster';
  import RosterRows from './RosterRows.svelte';

  interface Props {
    ruleset: string;
    most: number;
    file: Blob;
    guess: Reading;
    /** With nobody, if it is cancelled. */
    onclose: (players?: RosterEntry[]) => void;
  }

  const { ruleset, most, file, guess, onclose }: Props = $props();
  let table = $state.raw(untrack(() => guess.table));
  /** The organiser's own ticks, by place in `table.rows`. They outlast a change of column. */
  let ticks = $state<Record<number, boolean>>({});
  let choices: Choices = {};
  let isWaiting = $state(false);
  let fault = $state('');

  const ticked = $derived(table.rows.map((row, at) => Boolean(row.player) && (ticks[at] ?? !row.left_out)));
  const players = $derived(table.rows.flatMap(({ player }, at) => (player && ticked[at] ? [player] : [])));
  const [first, second] = $derived(table.name);
  const doubts = $derived(table.notes.filter((note) => note.startsWith('Check this')));
  const passedOver = $derived(table.notes.filter((note) => !doubts.includes(note)));

  async function choose(next: Choices, keepsTicks = false): Promise<void> {
    [choices, isWaiting] = [next, true];
    const answer = await readRoster(ruleset, file, next).catch(explain);
    // A later choice has overtaken this one.
    if (choices !== next) return;
    [isWaiting, fault] = [false, typeof answer === 'string' ? answer : ''];
    if (typeof answer === 'string') return;
    table = answer.table;
    if (!keepsTicks) ticks = {};
  }

  const chooseName = (...columns: (number | string | undefined)[]): Promise<void> =>
    choose({ ...choices, name: columns.filter(Boolean).join() }, true);
</script>

{#snippet columns()}
  {#each table.columns as heading, index (index)}<option value={index + 1}>{heading}</option>{/each}
{/snippet}

<Sheet title="Who is playing?" onclose={() => onclose()}>
  <div class="choices">
    {#if table.sheets.length > 1}
      <label class="wide">
        Sheet
        <select value={table.sheet} onchange={({ currentTarget }) => choose({ sheet: currentTarget.value })}>
          {#each table.sheets as name, index (index)}<option value={index + 1}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    {#if table.columns.length > 1}
      <label>
        Names from
        <select value={first} onchange={({ currentTarget }) => chooseName(currentTarget.value)}>
          {@render columns()}
        </select>
      </label>
      <label>
        Followed by
        <select value={second ?? ''} onchange={({ currentTarget }) => chooseName(first, currentTarget.value)}>
          <option value="">Nothing</option>
          {@render columns()}
        </select>
      </label>
    {/if}
  </div>
  {#each fault ? [fault] : doubts as note (note)}<p class="fault" role="alert">{note}</p>{/each}
  <RosterRows {table} {ticked} ontick={(at, isTicked) => (ticks[at] = isTicked)} />
  <details>
    <summary>Headings, and what is not used</summary>
    <label>
      The headings are in
      <select
        value={table.headings}
        onchange={({ currentTarget }) => choose({ sheet: `${table.sheet}`, headings: currentTarget.value })}
      >
        <option value={0}>No row</option>
        {#each new Set(table.top_rows) as number (number)}<option value={number}>Row {number}</option>{/each}
      </select>
    </label>
    {#each passedOver as note, index (index)}<p class="quiet">{note}</p>{/each}
  </details>
  <button
    type="button"
    class="gold"
    disabled={isWaiting || Boolean(fault) || players.length === 0 || players.length > most}
    onclick={() => onclose(players)}
  >
    {#if players.length > most}{players.length} are ticked, and {most} can play
    {:else}Add {counted(players.length, 'player')}{/if}
  </button>
</Sheet>

<style>
  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem var(--gap);
  }
  .wide {
    grid-column: span 2;
  }
  select {
    text-overflow: ellipsis;
  }
  summary {
    padding: 0.4rem 0;
    font-weight: 500;
  }
  p {
    font-size: 0.9rem;
  }
  button {
    position: sticky;
    bottom: 0;
    z-index: 3;
  }
  button:disabled {
    color: var(--mist);
    background: var(--raised);
    opacity: 1;
  }
</style>
