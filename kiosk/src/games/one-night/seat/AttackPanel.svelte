<script lang="ts">
  import { Debounced, orFault } from '../../../api/debounced.svelte';
  import type { NightFront, NightReckoning, OneNightCommand } from '../../../api/generated';
  import { cardName } from '../cards';
  import { placeName, unitsOf } from '../game';
  import Card from '../parts/Card.svelte';
  import Garrison from '../parts/Garrison.svelte';
  import Sum from '../parts/Sum.svelte';
  import Forfeit from './Forfeit.svelte';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';
  import UnitPicker from './UnitPicker.svelte';

  const { plan, front }: { plan: Plan; front: NightFront } = $props();
  const all = $derived([...front.fighters, ...front.helpers]);
  let units = $derived(all);
  let card = $state<string>();
  const command: OneNightCommand = $derived({ type: 'attack', province: front.province, units, card });

  const reckon = async (asked: OneNightCommand): Promise<{ asked: OneNightCommand; reckoning: NightReckoning }> => ({
    asked,
    reckoning: await plan.sender.preview(asked),
  });
  const sum = new Debounced(() => (units.length > 0 ? orFault(reckon, command) : undefined));
  const { answer, fault } = $derived(sum.value ?? {});
  const canLeave = $derived(plan.offers.moves.some(({ from }) => from === front.province));

  $effect(() => {
    plan.origins = unitsOf(plan.game, units).map(({ province }) => province);
  });
</script>

<Panel title="Attack {placeName(plan.game, front.province)}" onclose={() => (plan.intent = undefined)}>
  <div class="sum" aria-live="polite">
    {#if answer}
      <Sum reckoning={answer.reckoning} attacker={plan.side} isForecast />
    {:else}
      <p class={fault ? 'fault' : 'quiet'}>{fault ?? (units.length > 0 ? 'Adding it up…' : 'Choose who attacks.')}</p>
    {/if}
  </div>
  {#if front.cards.length > 0}
    <div class="row" role="group" aria-label="Add a card">
      Add a card
      {#each front.cards as club (club)}
        <button
          aria-label={cardName(club)}
          aria-pressed={club === card}
          onclick={() => (card = club === card ? undefined : club)}
        >
          <Card card={club} isSmall />
        </button>
      {/each}
    </div>
  {/if}
  <UnitPicker units={all} bind:chosen={units} />
  <h3>In the province</h3>
  <Garrison province={front.province} />
  {#snippet actions()}
    <Forfeit {plan} phase="attack" />
    {#if canLeave}
      <button onclick={() => (plan.intent = { kind: 'move', from: front.province })}>Move out</button>
    {/if}
    <!-- Only the attack whose sum is on the screen can be sent. -->
    <button class="red" disabled={answer?.asked !== command} onclick={() => plan.send(command)}>Attack</button>
  {/snippet}
</Panel>

<style>
  .sum {
    min-height: 4.2rem;
  }
  .row button {
    padding: 0.2rem 0.5rem;
  }
</style>
