<script lang="ts">
  import { courtierOf, useGame } from '../game';

  const live = useGame();
  const game = $derived(live.state);
</script>

{#if game.matter}
  <p class="verse clamped">{game.matter}</p>
{:else if game.setter && game.phase === 'opening'}
  <p class="verse clamped">{courtierOf(game, game.setter).name} sets the scene.</p>
{/if}

<style>
  p {
    color: var(--gold);
    text-align: center;
    text-wrap: balance;
    --most-lines: var(--matter-lines, 4);
  }
</style>
