<script lang="ts">
  import Names from '../../ui/seating/Names.svelte';
  import HandOver from './console/HandOver.svelte';
  import { counted, playerOf, sides, useGame } from './game';
  import { useOrders } from './orders';

  const live = useGame();
  const orders = useOrders();
  const game = $derived(live.state);
  const seated = $derived(
    sides.map((side): [string, { seat: number; name: string }] => [game[side].id, playerOf(game, side)]),
  );
</script>

<p class="quiet">
  Each player needs a phone or tablet of their own, for their secrets. The game lasts {counted(game.rounds, 'round')}.
</p>
{#if game.status === 'setup'}
  <button class="gold" onclick={() => orders.send({ type: 'start' })}>Start the game</button>
{/if}
<Names {seated} />
{#if game.status !== 'finished'}<HandOver seated={game.north.is_hub ? seated.slice(0, 1) : seated} />{/if}
