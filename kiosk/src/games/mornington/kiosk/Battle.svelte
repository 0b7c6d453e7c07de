<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Battle } from '../../../api/generated';
  import { useElapsed } from '../../../big-screen/elapsed.svelte';
  import SceneFrame from '../../../big-screen/SceneFrame.svelte';
  import { play } from '../../../big-screen/sound';
  import { armsOf } from '../../../ui/heraldry';
  import { labelOf, playerOf, useGame } from '../game';
  import Army from './Army.svelte';
  import { beatAt, tally, verdictBeat, type TallyLine } from './tally';

  const { battle }: { battle: Battle } = $props();
  const live = useGame();
  const elapsed = useElapsed();
  const [attacking, defending] = $derived(tally(battle));
  const last = $derived(verdictBeat(battle));
  const beat = $derived(prefersReducedMotion.current ? last : Math.min(last, beatAt(elapsed())));
  const isDecided = $derived(beat === last);
  const sum = (lines: TallyLine[]): number =>
    lines.reduce((total, line) => total + (line.beat <= beat ? line.amount : 0), 0);
  const [attack, defence] = $derived(isDecided ? [battle.attack, battle.defence] : [sum(attacking), sum(defending)]);
  const balance = $derived((Math.max(0, attack) + 0.5) / (Math.max(0, attack) + Math.max(0, defence) + 1));
  const colourOf = (id: string): string => armsOf(playerOf(live.state, id).seat).colour;
  const field = $derived(live.state.floor.territories.find(({ id }) => id === battle.defender.territory)?.name);
  const verdict = $derived.by(() => {
    if (battle.winner === null) return 'Both are destroyed';
    return battle.winner === battle.attacker.player ? 'The attack carries' : 'The attack is crushed';
  });

  $effect(() => {
    if (beat > 0) play(isDecided ? 'verdict' : 'count');
  });
</script>

<SceneFrame title="The battle for {field ?? labelOf(live.state, battle.defender.territory)}" glow="#4d1830">
  <div class="battle">
    {#each [[battle.attacker, attacking, attack], [battle.defender, defending, defence]] as const as [side, lines, total], index (index)}
      <Army
        {side}
        {lines}
        {total}
        {beat}
        isDefending={index > 0}
        fate={isDecided ? (battle.winner === side.player ? 'won' : 'lost') : undefined}
      />
    {/each}
    <div class="scales" style:background={colourOf(battle.defender.player)}>
      <i style:background={colourOf(battle.attacker.player)} style:transform="translate({(balance - 1) * 100}%)"></i>
      {#if isDecided}<p class="display">{verdict}</p>{/if}
    </div>
  </div>
</SceneFrame>

<style>
  .battle {
    display: grid;
    grid-template: minmax(0, 1fr) 2.3em / 1fr 1fr;
    gap: 0.5em 1em;
  }
  .scales {
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    place-content: center;
    overflow: hidden;
  }
  i {
    position: absolute;
    inset: 0;
    border-right: 0.25em solid var(--ink);
    will-change: transform;
    transition: transform 0.35s ease-out;
  }
  p {
    position: relative;
    padding: 0.1em 0.8em;
    border-radius: 0.25em;
    font-size: 1.4em;
    background: var(--ink);
    will-change: transform;
    animation: declared 0.3s ease-out;
  }
  @keyframes declared {
    from {
      transform: scale(0, 1);
    }
  }
</style>
