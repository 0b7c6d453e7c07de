<script lang="ts">
  import type { Player } from '../../api/players';
  import { useSender } from '../../api/sender';
  import Badge from '../Badge.svelte';
  import SavedFields from '../SavedFields.svelte';

  /** For any game that takes `rename`. */
  const { seated }: { seated: [string, Player][] } = $props();
  const sender = useSender<{ type: 'rename'; name: string }, { players: Record<string, Player> }>();
</script>

<div class="names cells">
  {#each seated as [id, player] (id)}
    <div class="seat">
      <Badge {player} bare />
      <SavedFields
        name="name {id}"
        boxes={{ name: { label: `Name of player ${player.seat + 1}`, limit: 120 } }}
        saved={player}
        onsave={({ name }, was, draft) =>
          sender.send(
            { type: 'rename', player: id, name },
            // One who waits to enter is not yet among the players.
            { draft, saw: id in sender.live.players ? { players: { [id]: was } } : undefined },
          )}
      />
    </div>
  {/each}
</div>

<style>
  .names {
    --cell: 14rem;
    gap: 0.3rem 0.8rem;
  }
  .names :global(.badge) {
    flex: none;
  }
  .seat {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: start;
    gap: 0.5rem;
  }
</style>
