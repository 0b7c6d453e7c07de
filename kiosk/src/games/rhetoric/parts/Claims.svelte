<script lang="ts">
  import type { Claim } from '../../../api/generated';
  import { figureName } from '../game';
  import Coin from './Coin.svelte';

  const { claims }: { claims: Claim[] } = $props();
</script>

{#each claims as { figure, column }, index (index)}
  <span class="claim quiet">
    {#if column}
      <Coin currency={column === 'nature' ? 'low' : 'high'} />
      {figureName(figure)}
    {:else}
      <s>{figureName(figure)}</s><span class="unseen">, struck</span>
    {/if}
  </span>
{/each}

<style>
  .claim {
    margin-left: 0.6em;
    white-space: nowrap;
  }
</style>
