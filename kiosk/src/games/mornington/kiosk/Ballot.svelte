<script lang="ts">
  import type { RuleView } from '../../../api/generated';
  import PictureAndText from '../../../big-screen/PictureAndText.svelte';
  import SceneFrame from '../../../big-screen/SceneFrame.svelte';
  import { play } from '../../../big-screen/sound';
  import Badge from '../../../ui/Badge.svelte';
  import Countdown from '../../../ui/Countdown.svelte';
  import { playerOf, ruleGist, ruleTitle, useGame } from '../game';

  /** A rule's last seconds, and then its fate. */
  const { rule }: { rule: RuleView } = $props();
  const live = useGame();
  const countdown = $derived(rule.status === 'open' ? rule.window?.countdown : undefined);
  const left = $derived(countdown?.is === 'running' ? Math.max(0, countdown.closes_at - live.now) : 0);
  const seconds = $derived(Math.ceil(left / 1000));
  const status = $derived(rule.status);

  $effect(() => {
    if (status === 'adopted') play('bell');
    else if (seconds > 0) play('tick');
  });
</script>

<SceneFrame title={ruleTitle(rule)} glow="#5a1a22">
  <PictureAndText text={ruleGist(rule)}>
    {#snippet lead()}<Badge player={playerOf(live.state, rule.player)} /> proposes:{/snippet}
    {#if countdown && rule.window}
      <span class="clock"><Countdown {left} length={rule.window.length} waiting={false} /></span>
      <p class="quiet">Will anybody spend a pepper?</p>
    {:else}
      <b class="display stamp {status}">{status === 'adopted' ? 'It is law' : status}</b>
    {/if}
  </PictureAndText>
</SceneFrame>

<style>
  .clock {
    display: flex;
    font-size: 4.3em;
    will-change: transform;
  }
  p {
    font-size: 1.15em;
  }
  .stamp {
    padding: 0.2em 0.4em;
    border: 0.14em double;
    border-radius: 0.2em;
    font-size: 2.7em;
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
