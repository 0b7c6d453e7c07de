<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { kinds, useGame } from '../game';

  const live = useGame();
  const sorts = $derived(
    live.state.options.tracking === 'units' ? (['grapes', ...kinds, 'peppers'] as const) : (['peppers'] as const),
  );
</script>

<p>
  <span class="quiet">The bank:</span>
  {#each sorts as sort (sort)}
    <b class={{ fault: live.state.overdraft[sort] > 0 }}>
      <Icon name={sort} label={sort} />{live.state.bank[sort] - live.state.overdraft[sort]}
    </b>
  {/each}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }
</style>
