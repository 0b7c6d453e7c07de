<script lang="ts">
  import { seated } from '../../../api/players';
  import { useGame } from '../game';
  import Purse from './Purse.svelte';

  const live = useGame();
  const game = $derived(live.state);
</script>

<ul aria-label="The court">
  {#each seated(game) as [id] (id)}
    <li class={['strip', { awaited: game.awaited.includes(id) || game.winners.includes(id) }]}>
      <Purse {id} />{#if game.awaited.includes(id)}<span class="unseen">Awaited</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-rows: 1fr;
    gap: 0.25em;
    min-height: 0;
  }
  li {
    position: relative;
    padding: 0.2em 0.5em;
    border: 0.06em solid var(--edge);
    border-radius: 0.4em;
    background: var(--lacquer);
  }
  .awaited {
    border-color: var(--gold);
    border-left-width: 0.35em;
    padding-left: 0.21em;
    background: #46305a;
  }
</style>
