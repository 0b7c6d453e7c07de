<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../hub/draft.svelte';
  import { useLive } from '../hub/live.svelte';
  import { Orders } from '../hub/orders';
  import Badge from './Badge.svelte';
  import { withoutIsolates } from './direction';
  import DraftStatus from './DraftStatus.svelte';

  const { id, player }: { id: string; player: { seat: number; name: string } } = $props();
  const orders = new Orders<{ type: 'rename'; name: string }, { players: Record<string, { name: string }> }>(
    useLive() as never,
  );
  const draft = new Draft(
    untrack(() => `name ${id}`),
    () => withoutIsolates(player.name),
  );

  function save(): void {
    // One who waits to enter is not yet among the players.
    const saw = id in orders.live.state.players ? { players: { [id]: { name: draft.was } } } : undefined;
    if (draft.status === 'unsaved') void orders.send({ type: 'rename', player: id, name: draft.value }, { draft, saw });
  }
</script>

<div>
  <label class="tick">
    <Badge {player} bare />
    <input
      aria-label="Name of player {player.seat + 1}"
      bind:value={draft.value}
      dir="auto"
      maxlength="120"
      onblur={save}
      onkeydown={({ key }) => key === 'Enter' && save()}
    />
    {#if draft.status === 'unsaved'}<button type="button" onclick={save}>Save</button>{/if}
  </label>
  <DraftStatus {draft} onkeep={save}>{#snippet theirs(name: string)}<p>It is now {name}.</p>{/snippet}</DraftStatus>
</div>

<style>
  button {
    flex: none;
  }
</style>
