<script lang="ts">
  import { useLive } from '../hub/live.svelte';
  import { Orders } from '../hub/orders';
  import Badge from './Badge.svelte';
  import { withoutIsolates } from './direction';

  /** For any game that takes `rename`. */
  const { seated }: { seated: [string, { seat: number; name: string }][] } = $props();
  const orders = new Orders<{ type: 'rename'; name: string }>(useLive());
</script>

<div class="names">
  {#each seated as [id, player] (id)}
    <label class="tick">
      <Badge {player} bare />
      <input
        aria-label="Name of player {player.seat + 1}"
        value={withoutIsolates(player.name)}
        dir="auto"
        maxlength="120"
        onchange={({ currentTarget }) => orders.send({ type: 'rename', player: id, name: currentTarget.value })}
      />
    </label>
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
</style>
