<script lang="ts" module>
  import type { NightColour } from '../../../api/generated';

  /** A player tends to recruit the same again. */
  const favourites = $state<Record<'drone' | 'pawn', NightColour>>({ drone: 'red', pawn: 'red' });
</script>

<script lang="ts">
  import type { NightRank } from '../../../api/generated';
  import { capitalised, counted } from '../../../api/words';
  import { placeName } from '../game';
  import Garrison from '../parts/Garrison.svelte';
  import Piece from '../parts/Piece.svelte';
  import CorePicker from './CorePicker.svelte';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';

  const names = ['Grunt', 'Minor piece', 'Major piece'];

  /** What is in a province, and recruiting there. */
  const { plan, province }: { plan: Plan; province: number } = $props();
  const { game, offers } = $derived(plan);
  const ranks = $derived(offers.recruit?.provinces.includes(province) ? offers.recruit.ranks : []);
  const choices = $derived(
    ranks.flatMap((rank) =>
      (rank.cores === 0 && rank.most > 1 ? [1, rank.most] : [1]).map((count) => ({ rank, count })),
    ),
  );
  let building = $state.raw<NightRank>();
  const hidden = $derived((['drone', 'pawn'] as const).slice(2 - (building?.cores ?? 0)));
  const title = $derived(capitalised(placeName(game, province)));

  /** The panel stays while there are points left, for the next recruit. */
  function recruit(count: number): void {
    const cores = hidden.map((size) => favourites[size]);
    const onaccepted = (): void => {
      building = undefined;
      if (!plan.offers.recruit && plan.intent?.kind === 'look') plan.intent = undefined;
    };
    // Each tap on Grunt means one more, but a piece's panel is for one piece.
    void plan.send({ type: 'recruit', province, count, cores }, { onaccepted, repeats: cores.length === 0 });
  }
</script>

{#if building}
  <Panel title="What does it hide?" onclose={() => (building = undefined)}>
    {#each hidden as size (size)}
      <CorePicker {size} chosen={favourites[size]} onpick={(colour) => (favourites[size] = colour)} />
    {/each}
    {#snippet actions()}
      <button class="gold" onclick={() => recruit(1)}>Recruit it</button>
    {/snippet}
  </Panel>
{:else}
  <Panel {title} onclose={() => (plan.intent = undefined)}>
    {#if choices.length > 0}
      <p><b>Recruit</b> <span class="quiet">with {counted(game.turn?.points ?? 0, 'point')}</span></p>
      <div class="ranks">
        {#each choices as { rank, count } (rank.size + count)}
          <button onclick={() => (rank.cores > 0 ? (building = rank) : recruit(count))}>
            <Piece look={{ side: plan.side, size: rank.size, colour: 'black' }} {count} />
            {count > 1 ? `${count} grunts` : names[rank.cores]}
            <small class="quiet">{counted(rank.price * count, 'point')}</small>
          </button>
        {/each}
      </div>
    {/if}
    <Garrison {province} />
    {#snippet actions()}
      {#if offers.moves.some(({ from }) => from === province)}
        <button onclick={() => (plan.intent = { kind: 'move', from: province })}>Move from here</button>
      {/if}
      {#if offers.free_moves.some(({ from }) => from === province)}
        <button onclick={() => (plan.intent = { kind: 'free-move', from: province })}>Free move from here</button>
      {/if}
    {/snippet}
  </Panel>
{/if}

<style>
  .ranks {
    display: flex;
    gap: 0.3rem;
  }
  .ranks button {
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.3rem 0;
    border-color: var(--gold-deep);
    font-size: 0.88rem;
    --piece: 2.6rem;
  }
  small {
    font-weight: 500;
  }
</style>
