<script lang="ts">
  import type { Battle } from '../../../api/generated';
  import { play } from '../../../big-screen/sound';
  import { armsOf } from '../../../ui/heraldry';
  import { labelOf, playerOf, useGame } from '../game';
  import Army from './Army.svelte';
  import { tally, verdictBeat, type TallyLine } from './tally';

  /** A battle's sum, as it stands on that beat. It rises over the map as far as it needs to. */
  const { battle, beat }: { battle: Battle; beat: number } = $props();
  const live = useGame();
  const [attacking, defending] = $derived(tally(battle));
  const isDecided = $derived(beat === verdictBeat(battle));
  const sum = (lines: TallyLine[]): number =>
    lines.reduce((total, line) => total + (line.beat <= beat ? line.amount : 0), 0);
  const [attack, defence] = $derived(isDecided ? [battle.attack, battle.defence] : [sum(attacking), sum(defending)]);
  const balance = $derived((Math.max(0, attack) + 0.5) / (Math.max(0, attack) + Math.max(0, defence) + 1));
  const colourOf = (id: string): string => armsOf(playerOf(live.state, id).seat).colour;
  const field = $derived(live.state.floor.territories.find(({ id }) => id === battle.defender.territory)?.name);
  const title = $derived(`The battle for ${field ?? labelOf(live.state, battle.defender.territory)}`);
  const verdict = $derived.by(() => {
    if (battle.winner === null) return 'Both are destroyed';
    return battle.winner === battle.attacker.player ? 'The attack carries' : 'The attack is crushed';
  });

  $effect(() => {
    if (beat > 0) play(isDecided ? 'verdict' : 'count');
  });
</script>

<section class="battle" aria-label={title}>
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
    {#key isDecided}<p class="display one-line">{isDecided ? verdict : title}</p>{/key}
  </div>
</section>

<style>
  .battle {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    grid-template: 1.9em 1fr / 1fr 1fr;
    gap: 0.2em;
    min-height: 100%;
    overflow: hidden;
    border: 0.08em solid var(--gold);
    border-radius: 0.4em;
    background: #12081a;
    will-change: transform;
  }
  .scales {
    position: relative;
    display: grid;
    grid-area: 1 / 1 / 2 / -1;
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
    font-size: 1.25em;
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
