<script lang="ts">
  import type { NightRoute } from '../../../api/generated';
  import { labelOf, placeName, unitsOf } from '../game';
  import Forfeit from './Forfeit.svelte';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';
  import UnitPicker from './UnitPicker.svelte';

  interface Props {
    plan: Plan;
    kind: 'move' | 'free-move';
    route: NightRoute;
    to: number | undefined;
  }

  const { plan, kind, route, to }: Props = $props();
  const game = $derived(plan.game);
  const path = $derived(route);
  const strongestFirst = $derived(
    unitsOf(game, path.units)
      .sort((a, b) => Number(a.size === 'grunt') - Number(b.size === 'grunt') || b.strength - a.strength)
      .map(({ id }) => id)
      .join(),
  );
  const ranked = $derived(strongestFirst.split(',').map(Number));
  // Somebody stays behind unless the player says otherwise, even where the rules would let all go.
  let units = $derived(ranked.slice(0, Math.max(1, Math.min(path.most, ranked.length - 1))));
  const sources = $derived(kind === 'move' ? plan.offers.moves.filter((other) => to && other.to.includes(to)) : []);
  const verb = $derived(kind === 'move' ? 'Move' : 'Free move');

  function send(units: number[]): void {
    if (to) void plan.send({ type: kind, units, to });
  }
</script>

<Panel
  title={to ? `${verb} to ${placeName(game, to)}` : `${verb} from ${placeName(game, route.from)}`}
  onclose={() => (plan.intent = undefined)}
>
  {#if !to}<p><b>Tap a province marked ^ to go there.</b></p>{/if}
  {#if sources.length > 1}
    <div class="row" role="group" aria-label="From">
      From
      {#each sources as { from } (from)}
        <button aria-pressed={from === route.from} onclick={() => (plan.intent = { kind, from, to })}>
          {labelOf(game, from)}
        </button>
      {/each}
    </div>
  {/if}
  <UnitPicker units={route.units} bind:chosen={units} />
  {#if units.length > route.most}
    <p class="fault">Somebody has to stay behind.</p>
  {:else if kind === 'free-move'}
    <p class="quiet">You have one free move a turn, and only cards can follow it.</p>
  {/if}
  {#snippet actions()}
    <Forfeit {plan} phase={kind === 'move' ? 'move' : 'build'} />
    {#if units.length > 1}<button disabled={!to} onclick={() => send(ranked.slice(-1))}>Send the weakest</button>{/if}
    <button class="gold" disabled={!to || units.length === 0 || units.length > route.most} onclick={() => send(units)}>
      Send {units.length}
    </button>
  {/snippet}
</Panel>
