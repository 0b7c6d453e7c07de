<script lang="ts">
  import type { RuleView } from '../../../api/generated';
  import Badge from '../../../ui/Badge.svelte';
  import Countdown from '../../../ui/Countdown.svelte';
  import { playerOf, ruleGist, ruleTitle, useGame, withStop } from '../game';

  /** An open rule, with its countdown. */
  const { rule }: { rule: RuleView } = $props();
  const live = useGame();
</script>

<div class="window strip">
  {#if rule.window}
    {const { countdown, length } = $derived(rule.window)}
    <Countdown
      {length}
      waiting={countdown.is !== 'running'}
      left={countdown.is === 'running' ? Math.max(0, countdown.closes_at - live.now) : countdown.left}
    />
  {/if}
  <div class="grow">
    <p class="who strip">
      <Badge player={playerOf(live.state, rule.player)} /> <span class="verb">proposes:</span>
    </p>
    <p class="gist clamped">
      <b>{withStop(ruleTitle(rule))}</b>
      {ruleGist(rule)}
    </p>
  </div>
</div>

<style>
  .window {
    flex: 1;
    gap: 0.6em;
  }
  .gist b {
    font-style: normal;
  }
  .who {
    gap: 0.3em;
  }
  .verb {
    flex: none;
  }
  .gist {
    font-style: italic;
    line-height: 1.15;
    color: var(--gold);
  }
</style>
