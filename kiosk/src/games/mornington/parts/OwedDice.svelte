<script lang="ts">
  import type { DiceCall, Handful } from '../../../api/generated';
  import Badge from '../../../ui/Badge.svelte';
  import Countdown from '../../../ui/Countdown.svelte';
  import { labelOf, playerOf, useGame } from '../game';
  import { notation } from './notation';

  /** A roll that is waiting for a player's pad. */
  const { call, owed }: { call: DiceCall; owed: Handful } = $props();
  const live = useGame();
  const occasion = $derived(call.battle ? `the battle for ${labelOf(live.state, call.battle.to)}` : call.reason);
</script>

<div class="strip">
  <Countdown left={Math.max(0, call.until - live.now)} length={call.length} waiting={false} to="roll" />
  <p class="grow">
    <Badge player={playerOf(live.state, owed.player)} />
    <span class="clamped">to roll <b>{notation(owed.sides)}</b>{occasion ? ` for ${occasion}` : ''}</span>
  </p>
</div>

<style>
  div {
    flex: 1;
    gap: 0.6em;
  }
  span {
    line-height: 1.15;
    color: var(--gold);
  }
</style>
