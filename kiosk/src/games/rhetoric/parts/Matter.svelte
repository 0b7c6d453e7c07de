<script lang="ts">
  import { courtierOf, useGame } from '../game';

  const live = useGame();
  const game = $derived(live.state);
</script>

{#if game.matter}
  <p class="verse">{game.matter}</p>
{:else if game.setter && game.phase === 'opening'}
  <p class="verse">{courtierOf(game, game.setter).name} sets the scene.</p>
{/if}

<style>
  p {
    display: -webkit-box;
    overflow: hidden;
    color: var(--gold);
    text-align: center;
    text-wrap: balance;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--matter-lines, 4);
    line-clamp: var(--matter-lines, 4);
  }
</style>
