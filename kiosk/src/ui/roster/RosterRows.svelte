<script lang="ts">
  import type { RosterTable } from '../../api/generated';

  /** A phone is slow to draw a whole convention's tickets. */
  const ROWS_AT_A_TIME = 100;
  const ROWS_AT_A_GLANCE = 16;

  interface Props {
    table: RosterTable;
    ticked: boolean[];
    ontick: (at: number, isTicked: boolean) => void;
  }

  const { table, ticked, ontick }: Props = $props();
  let sought = $state('');
  let shown = $state(ROWS_AT_A_TIME);
  const isLong = $derived(table.rows.length > ROWS_AT_A_GLANCE);
  const found = $derived(
    table.rows
      .map((row, at) => ({ ...row, at }))
      .filter(({ cells }) => !isLong || cells.join(' ').toLowerCase().includes(sought.trim().toLowerCase())),
  );
  const isAnyTicked = $derived(found.some(({ at }) => ticked[at]));

  /** A row that the hub has left out is ticked only by its own box. */
  function tickAll(isTicked: boolean): void {
    for (const { at, left_out: reason } of found) ontick(at, isTicked && !reason);
  }
</script>

{#if isLong}
  <input
    type="search"
    aria-label="Find in the table"
    placeholder="Find a name, a heat or a ticket"
    bind:value={sought}
    onkeydown={(event) => {
      if (event.key === 'Enter') event.preventDefault();
    }}
  />
{/if}
<div class="frame">
  <table>
    <thead>
      <tr>
        <th scope="col" class="player">
          <button type="button" onclick={() => tickAll(!isAnyTicked)}>{isAnyTicked ? 'Untick all' : 'Tick all'}</button>
        </th>
        {#each table.columns as heading, index (index)}
          <th scope="col" class={{ chosen: table.name.includes(index + 1) }}>{heading}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each found.slice(0, shown) as { at, number, cells, player, left_out: reason } (at)}
        <tr class={{ quiet: !ticked[at] }}>
          <th scope="row" class="player">
            <label class="tick">
              <input
                type="checkbox"
                checked={ticked[at]}
                disabled={!player}
                onchange={({ currentTarget }) => ontick(at, currentTarget.checked)}
              />
              <span>
                <bdi>{player?.name ?? `Row ${number}`}</bdi>
                {#if reason}<small class="fault">{reason}</small>{/if}
              </span>
            </label>
          </th>
          {#each table.columns, index (index)}
            <td class={{ chosen: table.name.includes(index + 1) }}>{cells[index]}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if found.length > shown}
    <button type="button" class="more" onclick={() => (shown += ROWS_AT_A_TIME)}>Show more rows</button>
  {:else if found.length === 0}
    <p class="more quiet">No rows.</p>
  {/if}
</div>

<style>
  .frame {
    max-height: 48vh;
    overflow: auto;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    background: var(--night);
  }
  table {
    min-width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 0 0.5rem;
    border-bottom: 1px solid var(--raised);
    font-size: 0.9rem;
    text-align: left;
    white-space: nowrap;
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--raised);
  }
  .player {
    position: sticky;
    left: 0;
    z-index: 1;
    width: 12rem;
    min-width: 12rem;
    border-right: 1px solid var(--edge);
    font-size: 1rem;
    line-height: 1.1;
    white-space: normal;
    background: var(--lacquer);
  }
  thead .player {
    z-index: 2;
    padding: 0;
    background: var(--raised);
  }
  thead button {
    justify-content: start;
    width: 100%;
    padding-left: 0.5rem;
    border: 0;
    color: var(--gold);
    text-decoration: underline;
  }
  span {
    padding-block: 0.25rem;
  }
  small {
    display: block;
    font-weight: 500;
  }
  .chosen {
    color: var(--gold);
  }
  .more {
    position: sticky;
    left: 0.4rem;
    margin: 0.4rem;
  }
</style>
