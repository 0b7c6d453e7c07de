<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { playerOf, useGame, useSender } from '../game';
  import { useSheets } from './sheets.svelte';

  const props: { call: number; player: string } = $props();
  const { call, player } = untrack(() => ({ ...props }));
  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const owed = $derived(
    live.state.calls.find(({ number }) => number === call)?.owed.find((owed) => owed.player === player),
  );
  const draft = new Draft<number[]>(`dice ${call} ${player}`, () => []);
  sheets.keepOpenFor(draft);

  function enter(): void {
    void sender.send(
      { type: 'roll', player, call, dice: draft.value },
      { draft, words: `Rolled ${draft.value.join(', ')}` },
    );
  }
</script>

<Sheet title="What did {playerOf(live.state, player).name} roll?" onclose={sheets.close}>
  {#if owed}
    <form class="stack" onsubmit={enter}>
      <div class="columns">
        {#each owed.sides as sides, die (die)}
          <label>
            Die {die + 1}, a d{sides} <input type="number" min="1" max={sides} required bind:value={draft.value[die]} />
          </label>
        {/each}
      </div>
      <DraftStatus {draft} />
      <button class="gold">Enter the dice</button>
    </form>
  {:else}
    <p role="status"><b>Those dice are no longer called for.</b></p>
  {/if}
</Sheet>
