<script lang="ts">
  import AimPanel from './AimPanel.svelte';
  import AttackPanel from './AttackPanel.svelte';
  import CardPanel from './CardPanel.svelte';
  import Forfeit from './Forfeit.svelte';
  import Losses from './Losses.svelte';
  import MovePanel from './MovePanel.svelte';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';
  import ProvincePanel from './ProvincePanel.svelte';
  import Question from './Question.svelte';
  import StashPanel from './StashPanel.svelte';
  import Turn from './Turn.svelte';

  /** The panel for what the player has in mind, for as long as the hub offers it. */
  const { plan }: { plan: Plan } = $props();
  const { intent, offers, play, asked } = $derived(plan);
  const front = $derived(intent?.kind === 'attack' && offers.attacks.find((it) => it.province === intent.province));
  const stash = $derived(intent?.kind === 'stash' && offers.stashes.find((it) => it.card === intent.card));
  const route = $derived(
    intent &&
      'from' in intent &&
      offers[intent.kind === 'move' ? 'moves' : 'free_moves'].find((it) => it.from === intent.from),
  );
</script>

{#if intent?.kind === 'look'}
  {#key intent}<ProvincePanel {plan} province={intent.province} />{/key}
{:else if front}
  {#key intent}<AttackPanel {plan} {front} />{/key}
{:else if route && intent && 'from' in intent}
  <MovePanel {plan} kind={intent.kind} {route} to={intent.to} />
{:else if intent?.kind === 'card'}
  <CardPanel {plan} card={intent.card} />
{:else if play && intent?.kind === 'aim'}
  <AimPanel {plan} {play} province={intent.province} refuge={intent.refuge} />
{:else if stash && intent?.kind === 'stash'}
  <StashPanel {plan} offer={stash} province={intent.province} />
{:else if intent?.kind === 'end' && offers.end_turn}
  <Panel title="End your turn?" onclose={() => (plan.intent = undefined)}>
    <Forfeit {plan} phase="draw" />
    {#snippet actions()}
      <button onclick={() => plan.send({ type: 'end-turn' })}>End it anyway</button>
      <button class="gold" onclick={() => (plan.intent = undefined)}>Recruit first</button>
    {/snippet}
  </Panel>
{:else if offers.losses}
  <Losses {plan} debt={offers.losses} />
{:else if asked && asked !== 'losses'}
  {#key asked}<Question {plan} matter={asked} />{/key}
{:else}
  <Turn {plan} />
{/if}
