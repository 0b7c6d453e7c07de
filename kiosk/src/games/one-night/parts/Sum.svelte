<script lang="ts">
  import type { NightReckoning, NightSide } from '../../../api/generated';
  import { liveryOf, rivalOf, useGame } from '../game';

  interface Props {
    reckoning: NightReckoning;
    attacker: NightSide;
    /** Whether cards could still change it. */
    isForecast?: boolean;
  }

  const { reckoning, attacker, isForecast = false }: Props = $props();
  const live = useGame();
  const { attack, defence, loser, casualties } = $derived(reckoning);
  const verdict = $derived.by(() => {
    if (!loser) return 'Level: nobody falls';
    const [who, owes] = loser === live.state.you ? ['You', 'owe'] : [live.state[loser].name, 'owes'];
    return `${who} ${isForecast ? 'would owe' : owes} ${casualties} in casualties`;
  });
</script>

<div class="sum" role="group" aria-label="The sum">
  {#each [[attack, attacker, 'Attack'] as const, [defence, rivalOf(attacker), 'Defence'] as const] as [sum, side, name] (name)}
    <div class={['side', { beaten: loser === side }]} style:--livery={liveryOf(side)}>
      <p class="total">{name} <b>{sum.total}</b></p>
      <ul>
        {#each sum.terms as { label, value }, index (index)}<li><span>{label}</span> <b>{value}</b></li>{/each}
      </ul>
    </div>
  {/each}
  <p class={['verdict', { fault: loser && loser === live.state.you }]}>{verdict}</p>
</div>

<style>
  .sum {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.2em 0.4em;
  }
  .side {
    padding: 0.1em 0.5em 0.2em;
    border-left: 0.2em solid var(--livery);
    border-radius: 0.3em;
    background: var(--raised);
  }
  .beaten {
    background: var(--night);
  }
  .total,
  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.4em;
  }
  b {
    flex: none;
  }
  .total b {
    font-size: var(--total, 1.5em);
    line-height: 1.05;
    color: var(--livery);
  }
  ul {
    display: var(--terms, block);
    font-size: max(0.8em, var(--least-text, 0px));
    line-height: 1.15;
    color: var(--mist);
  }
  .verdict {
    grid-column: span 2;
    font-weight: 800;
    text-align: center;
  }
</style>
