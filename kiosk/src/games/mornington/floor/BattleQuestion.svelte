<script lang="ts">
  import type { BattleResult } from '../../../api/generated';
  import Badge from '../../../ui/Badge.svelte';
  import { labelOf, lastHolder, playerOf } from '../game';
  import type { Attack, MoveInput } from './move-input.svelte';

  /** How a battle came out, where the hub does not know the forces. */
  const { input, attack }: { input: MoveInput; attack: Attack } = $props();
  const game = $derived(input.live.state);

  /** If it takes a player's last territory, that is asked about first. */
  function answer(words: string, lost: string[], act: (attack: Attack) => void): void {
    const asked = attack;
    const last = lost.find((at) => lastHolder(game, at) !== undefined);
    input.drop();
    if (last === undefined) act(asked);
    else input.sheets.askIfLast(last, undefined, words, () => act(asked));
  }

  const settle = (result: BattleResult, ...lost: string[]): void =>
    answer('Enter the battle', lost, (asked) => input.commands.settle(asked, result));
</script>

{#snippet victory(id: string, result: BattleResult, lost: string)}
  {const player = $derived(playerOf(game, id))}
  <button class="victor" onclick={() => settle(result, lost)}>
    <Badge {player} /> <span>won</span>
  </button>
{/snippet}

<div class="line">
  <b class="grow clamped">{labelOf(game, attack.from)} attacks {labelOf(game, attack.to)}</b>
  {#if input.sender.isOfficial}
    <button
      onclick={() => answer('They moved in', [attack.to], ({ player, to }) => input.commands.claim(player, [to]))}
    >
      Moved in
    </button>
  {/if}
  <button onclick={() => input.sum(attack)}>Do the sum</button>
  <button class="close" aria-label="Never mind" onclick={() => input.drop()}>✕</button>
</div>
<div class="line even" role="group" aria-label="Who won?">
  {@render victory(attack.player, 'won', attack.to)}
  <button class="draw" onclick={() => settle('drawn', attack.from, attack.to)}>Draw</button>
  {@render victory(attack.enemy, 'lost', attack.from)}
</div>

<style>
  .line.even > .victor {
    flex: 1 1 0;
    border-color: var(--gold-deep);
  }
  .line.even > .draw,
  span {
    flex: none;
  }
</style>
