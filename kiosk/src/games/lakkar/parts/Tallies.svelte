<script lang="ts">
  import type { BennyTally } from '../../../api/generated';
  import Token from './Token.svelte';
  import Who from './Who.svelte';

  const { tallies }: { tallies: BennyTally[] } = $props();
</script>

<table aria-label="The bennies">
  <thead>
    <tr class="label"><th>The bennies</th><th>Ranks</th><th>Drama</th><th>Tally</th></tr>
  </thead>
  <tbody>
    {#each tallies as { player, ranks, drama, tally, benny } (player)}
      <tr class={{ benny }}>
        <th scope="row">
          <span>
            <Who id={player} />{#if benny}<Token kind="benny" /><span class="unseen">gains a benny</span>{/if}
          </span>
        </th>
        <td>{ranks}</td><td>{drama ? `−${drama}` : ''}</td><td><b>{tally}</b></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border: 1px solid var(--edge);
    border-radius: 0.5em;
    border-spacing: 0;
    overflow: hidden;
    background: var(--lacquer);
  }
  th,
  td {
    padding: 0.35em min(0.5rem, 1.3vw);
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    width: 100%;
    max-width: 0;
    text-align: left;
  }
  thead th {
    letter-spacing: 0;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .benny {
    background: #ffcf7022;
  }
</style>
