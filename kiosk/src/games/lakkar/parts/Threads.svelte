<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { StoryThread } from '../../../api/generated';
  import { useGame } from '../game';
  import Who from './Who.svelte';

  /** Complications and advantages: the newest `limit` of them. */
  const { actions, limit = Infinity }: { actions?: Snippet<[StoryThread]> | undefined; limit?: number } = $props();
  const live = useGame();
</script>

{#each live.state.threads.slice(-limit) as thread (thread.number)}
  <div class="strip" style:--tint="var(--{thread.advantage ? 'green' : 'red'})">
    <p class="grow">
      <span class="label">{thread.advantage ? 'Advantage' : 'Complication'}</span>
      {#if thread.about}<Who id={thread.about} />{/if}
      <br /><b>{thread.name}</b> <span class="quiet">{thread.text}</span>
    </p>
    {@render actions?.(thread)}
  </div>
{/each}

<style>
  div {
    gap: 0.5em;
    padding-left: 0.7em;
    border-left: 0.2em solid var(--tint);
  }
  div .label {
    color: var(--tint);
  }
</style>
