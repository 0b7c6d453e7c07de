<script lang="ts">
  import type { RuleView } from '../../../api/generated';
  import { play } from '../../../big-screen/sound';
  import Badge from '../../../ui/Badge.svelte';
  import Countdown from '../../../ui/Countdown.svelte';
  import { openRules, playerOf, ruleGist, ruleTitle, useGame } from '../game';
  import Band from './Band.svelte';

  /** An open rule, and then its fate. In a cut, its seconds are heard. */
  const { rule, isCut }: { rule: RuleView; isCut: boolean } = $props();
  const live = useGame();
  const countdown = $derived(rule.status === 'open' ? rule.window?.countdown : undefined);
  const left = $derived(
    countdown?.is === 'running' ? Math.max(0, countdown.closes_at - live.now) : (countdown?.left ?? 0),
  );
  const seconds = $derived(Math.ceil(left / 1000));
  const status = $derived(rule.status);
  const others = $derived(openRules(live.state).filter(({ number }) => number !== rule.number).length);

  $effect(() => {
    if (status === 'adopted') play('bell');
    else if (isCut && seconds > 0) play('tick');
  });
</script>

<Band title={ruleTitle(rule)} text={ruleGist(rule)} glow="#6a1a22">
  {#snippet aside()}
    <span class="by"><Badge player={playerOf(live.state, rule.player)} /></span>
    {#if others > 0}<b class="more red">{others} more open</b>{/if}
  {/snippet}
  {#if countdown && rule.window}
    <span class="clock"><Countdown {left} length={rule.window.length} waiting={countdown.is !== 'running'} /></span>
  {:else if status !== 'open'}
    <b class="display stamp {status}">{status === 'adopted' ? 'It is law' : status}</b>
  {/if}
</Band>

<style>
  .by,
  .more {
    flex: none;
    max-width: 40%;
    font-size: 1.2em;
  }
  .more {
    padding: 0 0.4em;
    border-radius: 0.3em;
  }
  .clock {
    display: flex;
    font-size: 2.25em;
    will-change: transform;
  }
  .stamp {
    padding: 0.2em 0.4em;
    border: 0.14em double;
    border-radius: 0.2em;
    font-size: 1.7em;
    white-space: nowrap;
    color: var(--pepper-light);
    transform: rotate(-10deg);
    animation: stamped 0.25s ease-in;
  }
  .adopted {
    color: var(--leaf);
  }
  @keyframes stamped {
    from {
      transform: rotate(-10deg) scale(2.4);
    }
  }
</style>
