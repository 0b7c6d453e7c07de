<script lang="ts">
  import { capitalised } from '../../../api/words';
  import { placeName, useGame } from '../game';
  import Board from './Board.svelte';
  import Garrison from './Garrison.svelte';

  /** The map, for somebody who only looks. A tap tells what is in a province. */
  const live = useGame();
  let chosen = $state<number>();
</script>

<div class="stack">
  <div class="map">
    <Board
      game={live.state}
      lights={chosen ? { [chosen]: 'chosen' } : {}}
      onpick={(province) => (chosen = province === chosen ? undefined : province)}
    />
  </div>
  <div aria-live="polite">
    {#if chosen}
      <section class="panel stack">
        <h2>{capitalised(placeName(live.state, chosen))}</h2>
        <Garrison province={chosen} />
      </section>
    {/if}
  </div>
</div>

<style>
  .map :global(svg) {
    height: auto;
    max-height: 78dvh;
  }
</style>
