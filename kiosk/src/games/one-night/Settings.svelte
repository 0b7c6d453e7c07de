<script lang="ts">
  import type { Player } from '../../api/players';
  import { counted } from '../../api/words';
  import Seating from '../../ui/seating/Seating.svelte';
  import { playerOf, sides, useGame, useSender } from './game';

  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  /** The hub's own seat cannot be handed over. */
  const seated = $derived(
    sides.map((side): [string, Player & { out: boolean }] => [
      game[side].id,
      { ...playerOf(game, side), out: game[side].is_hub },
    ]),
  );
</script>

<p class="quiet">
  Each player needs a phone or tablet of their own, for their secrets. The game lasts {counted(game.rounds, 'round')}.
</p>
{#if game.status === 'setup'}
  <button class="gold" onclick={() => sender.send({ type: 'start' })}>Start the game</button>
{/if}
<Seating {seated} isOver={game.status === 'finished'} holdings="provinces, hand and stash">
  {#snippet welcome()}<p class="quiet">This code shows the seat’s secrets. Let only the newcomer scan it.</p>{/snippet}
</Seating>
