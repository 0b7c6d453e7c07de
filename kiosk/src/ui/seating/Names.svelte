<script lang="ts">
  import { useLive, type Live } from '../../api/live.svelte';
  import { Orders } from '../../api/sender';
  import Badge from '../Badge.svelte';
  import SavedFields from '../SavedFields.svelte';

  interface Named {
    players: Record<string, { name: string }>;
  }

  /** For any game that takes `rename`. */
  const { seated }: { seated: [string, { seat: number; name: string }][] } = $props();
  const live = useLive() as Live<Named>;
  const orders = new Orders<{ type: 'rename'; name: string }, Named>(live);
</script>

<div class="names">
  {#each seated as [id, player] (id)}
    <div class="seat">
      <Badge {player} bare />
      <SavedFields
        name="name {id}"
        boxes={{ name: { label: `Name of player ${player.seat + 1}`, limit: 120 } }}
        saved={player}
        onsave={({ name }, was, draft) =>
          orders.send(
            { type: 'rename', player: id, name },
            // One who waits to enter is not yet among the players.
            { draft, saw: id in live.state.players ? { players: { [id]: was } } : undefined },
          )}
      />
    </div>
  {/each}
</div>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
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
