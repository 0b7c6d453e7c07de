<script lang="ts">
  import { useGame } from '../game';
  import HeldTokens from './HeldTokens.svelte';
  import Who from './Who.svelte';

  /** The order of precedence, with everybody's tokens. */
  const live = useGame();
  const game = $derived(live.state);
</script>

{#if game.order.length > 0}
  <ol aria-label="Calling order">
    {#each game.order as id (id)}
      <li class="strip" aria-current={id === game.caller}>
        <span class="grow"><Who {id} /></span>
        {#if game.players[id]?.away}<i class="quiet">away</i>{:else if id === game.caller}<span class="label">
            Next
          </span>{/if}
        <HeldTokens {id} />
      </li>
    {/each}
  </ol>
{/if}

<style>
  li {
    gap: 0.6em;
    padding: 0.3em 0.6em;
    border-radius: 0.4em;
  }
  [aria-current='true'] {
    background: var(--raised);
  }
</style>
