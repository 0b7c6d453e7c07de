<script lang="ts">
  import type { NightDebt } from '../../../api/generated';
  import { unitsOf } from '../game';
  import Unresolved from '../parts/Unresolved.svelte';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';
  import PlayButton from './PlayButton.svelte';
  import { questions } from './prompt';
  import UnitPicker from './UnitPicker.svelte';

  const { plan, debt }: { plan: Plan; debt: NightDebt } = $props();
  const suggested = $derived(debt.suggested);
  let units = $derived(suggested);
  const all = $derived([...debt.units, ...debt.last]);
  const paid = $derived(unitsOf(plan.game, units).reduce((sum, unit) => sum + unit.casualty, 0));
  const isShort = $derived(paid < debt.owed && units.length < all.length);
</script>

<Panel title={questions.losses}>
  <p class={{ fault: isShort }} aria-live="polite" aria-atomic="true">
    You owe <b>{debt.owed}</b>, and these pay <b>{paid}</b>.
    {#if debt.last.length > 0}Observers go last.{/if}
  </p>
  <UnitPicker units={all} bind:chosen={units} worth="casualty" />
  <Unresolved />
  {#snippet actions()}
    {#each plan.offers.plays as play (play.card)}<PlayButton {plan} {play} showsCard />{/each}
    <button class="red" disabled={isShort} onclick={() => plan.send({ type: 'lose', units })}>Lose these</button>
  {/snippet}
</Panel>
