<script lang="ts">
  import { Draft } from '../../../api/draft.svelte';
  import type { NightUnitView } from '../../../api/generated';
  import { notices } from '../../../api/notice.svelte';
  import { announce } from '../../../ui/announce';
  import { labelOf, rivalOf } from '../game';
  import Board from '../parts/Board.svelte';
  import Piece from '../parts/Piece.svelte';
  import MapAndPanel from './MapAndPanel.svelte';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';

  const { plan }: { plan: Plan } = $props();
  const homes = $derived(plan.offers.place);
  const { places: sent, is_awaited } = $derived(plan.game[plan.side]);
  const draft = new Draft<number[]>('places', () => sent ?? [...homes, ...homes]);
  const places = $derived(draft.value);
  let inHand = $state(0);
  const units = $derived(
    places.map(
      (province, id) =>
        ({ id, province, side: plan.side, size: id < 3 ? 'queen' : 'drone', colour: 'black' }) as NightUnitView,
    ),
  );

  const pieceName = (id: number): string => `${id < 3 ? 'Major' : 'Minor'} piece ${(id % 3) + 1}`;

  function put(province: number): void {
    if (!homes.includes(province))
      return notices.show({ text: `${labelOf(plan.game, province)} is not one of your homes.` });
    [draft.value, inHand] = [places.with(inHand, province), (inHand + 1) % places.length];
    announce(`Placed. ${pieceName(inHand)} is next.`);
  }
</script>

<MapAndPanel>
  {#snippet map()}
    <Board game={plan.game} {units} lights={Object.fromEntries(homes.map((home) => [home, 'aim']))} onpick={put} />
  {/snippet}
  <Panel title="Place your pieces">
    <p>Tap a piece, then one of your three homes. Each home also gets a grunt.</p>
    <div class="pieces">
      {#each units as unit (unit.id)}
        {const label = $derived(labelOf(plan.game, unit.province))}
        <button
          class="piece-button"
          aria-pressed={unit.id === inHand}
          aria-label="{pieceName(unit.id)}, in {label}"
          onclick={() => (inHand = unit.id)}
        >
          <Piece look={unit} /> in {label}
        </button>
      {/each}
    </div>
    <p class="quiet" role="status">{is_awaited ? '' : `Waiting for ${plan.game[rivalOf(plan.side)].name}.`}</p>
    {#snippet actions()}
      <button
        class="gold"
        disabled={sent?.join() === places.join()}
        onclick={() => plan.send({ type: 'place', places: places as NonNullable<typeof sent> }, { draft })}
      >
        {sent ? 'Change them' : 'Place them'}
      </button>
    {/snippet}
  </Panel>
</MapAndPanel>

<style>
  .pieces {
    display: flex;
    gap: 0.25rem;
  }
  .pieces button {
    flex: 1;
    padding: 0.3rem 0;
    font-size: 0.9rem;
    --piece: 3rem;
  }
</style>
