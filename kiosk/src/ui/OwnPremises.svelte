<script lang="ts">
  import { useLive } from '../api/live.svelte';

  const live = useLive();
</script>

{#if live.state.premises}
  <h2>Your premises</h2>
  {#each live.state.premises as { character, text }, index (index)}
    <p class="panel"><i>“{text}”</i> <span class="quiet">{character}</span></p>
  {/each}
{/if}
