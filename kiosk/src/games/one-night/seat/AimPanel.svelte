<script lang="ts">
  import type { NightPlayOffer, NightWorks } from '../../../api/generated';
  import { capitalised } from '../../../api/words';
  import { cardName, verbs } from '../cards';
  import { placeName, unitsOf } from '../game';
  import Resource from '../parts/Resource.svelte';
  import { benefits } from '../tables';
  import Forfeit from './Forfeit.svelte';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';
  import UnitPicker from './UnitPicker.svelte';

  interface Props {
    plan: Plan;
    play: NightPlayOffer;
    province: number | undefined;
    refuge: number | undefined;
  }

  const { plan, play, province, refuge }: Props = $props();
  const game = $derived(plan.game);
  const { card, effect } = $derived(play);
  const aim = $derived(play.aims.find((aim) => aim.province === province));
  let units = $derived(aim ? mostWithin(aim.units, aim.budget) : []);
  let resource: NightWorks | undefined = $derived(aim?.resources[0]);
  const weight = $derived(unitsOf(game, units).reduce((sum, unit) => sum + unit.weight, 0));
  const isTooHeavy = $derived(weight > (aim?.budget ?? Infinity));
  const isWhole = $derived(aim && (units.length > 0 || resource) && (refuge || aim.refuges.length === 0));

  /** A first choice: the strongest that the card reaches. */
  function mostWithin(ids: number[], budget: number | undefined): number[] {
    if (budget === undefined) return ids.slice(0, 1);
    let left = budget;
    const heaviestFirst = unitsOf(game, ids).sort((a, b) => b.weight - a.weight);
    return heaviestFirst.filter(({ weight }) => weight <= left && (left -= weight) >= 0).map(({ id }) => id);
  }
</script>

<Panel
  title={province ? `${verbs[effect]} in ${placeName(game, province)}` : verbs[effect]}
  onclose={() => (plan.intent = undefined)}
>
  {#if !aim}
    <p><b>Tap a province marked ○ to aim the {cardName(card)}.</b></p>
  {:else if aim.units.length > 0}
    <UnitPicker units={aim.units} bind:chosen={units} worth="weight" isSingle={aim.budget === undefined} />
    {#if aim.budget}<p class={{ fault: isTooHeavy }}>
        These come to <b>{weight}</b>, and it reaches {isTooHeavy ? 'only ' : ''}<b>{aim.budget}</b>.
      </p>{/if}
    {#if aim.refuges.length > 0}
      <p><b>{refuge ? `It goes to ${placeName(game, refuge)}.` : 'Tap a province marked ○ for it to go to.'}</b></p>
    {/if}
  {:else}
    {#each aim.resources as kind (kind)}
      {const there = $derived(game.resources.find((it) => it.province === province && it.kind === kind))}
      {const isUpgraded = $derived(effect === 'build' ? !!there : !!there?.is_upgraded)}
      <button class="works" aria-pressed={kind === resource} onclick={() => (resource = kind)}>
        <svg viewBox="-13 -13 26 26" aria-hidden="true">
          <Resource {kind} side={plan.side} is_upgraded={isUpgraded} />
        </svg>
        <span class="grow">
          {capitalised(isUpgraded ? `upgraded ${kind}` : kind)}
          <small>{benefits[kind].plain} {isUpgraded ? benefits[kind].upgraded : ''}</small>
        </span>
      </button>
    {/each}
  {/if}
  {#snippet actions()}
    {#if effect === 'build' || effect === 'seize'}<Forfeit {plan} phase="build" />{/if}
    <button
      class="gold"
      disabled={!isWhole || isTooHeavy}
      onclick={() => plan.send({ type: 'play', card, effect, target: { province, units, resource, refuge } })}
    >
      Play the {cardName(card)}
    </button>
  {/snippet}
</Panel>

<style>
  .works {
    text-align: left;
  }
  svg {
    flex: none;
    width: 1.7rem;
  }
  small {
    font-weight: 500;
  }
</style>
