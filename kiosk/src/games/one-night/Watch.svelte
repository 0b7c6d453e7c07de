<script lang="ts">
  import Feed from '../../ui/Feed.svelte';
  import WatchPage from '../../ui/WatchPage.svelte';
  import { cue, roundName, useGame } from './game';
  import { narration } from './narration';
  import InspectableMap from './parts/InspectableMap.svelte';
  import Sky from './parts/Sky.svelte';
  import Standing from './parts/Standing.svelte';
  import Tally from './parts/Tally.svelte';
  import Unresolved from './parts/Unresolved.svelte';

  const live = useGame();
  const game = $derived(live.state);
</script>

<Sky />
<WatchPage status="{roundName(game)} · the most provinces win" gap="0.5rem" {narration}>
  <Tally />
  <p class={['cue', { display: game.ending }]}>{cue(game)}</p>
  <div class="halves">
    <InspectableMap />
    <div class="stack">
      <Unresolved />
      {#if game.ending}<h2 class="ruled">The secrets are out</h2>{/if}
      <Standing />
      <a class="button gold" href="/crowd/{live.id}">Join in: cheer, predict, ask</a>
      <h2>As it happens</h2>
      <Feed limit={8} />
    </div>
  </div>
</WatchPage>

<style>
  .cue {
    font-size: 1.15rem;
    font-weight: 800;
    text-align: center;
  }
  .halves {
    --columns: 3fr 2fr;
    gap: 0.8rem;
  }
</style>
