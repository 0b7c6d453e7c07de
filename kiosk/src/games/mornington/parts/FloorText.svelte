<script lang="ts">
  import { known } from '../../../api/players';
  import { capitalised, counted } from '../../../api/words';
  import Badge from '../../../ui/Badge.svelte';
  import { labelOf, playerOf, sizeOf, territoryOf, useGame } from '../game';
  import { homeOf, rollCall, waysFrom } from './floor-words';

  /** The floor as text, to be walked from a territory to its neighbours. `onvisit` hears where the reader is. */
  const { onvisit }: { onvisit?: (territory: string | undefined) => void } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const regions = $derived(game.floor.territories);
  const followsUnits = $derived(game.options.tracking === 'units');
  const holdings = $derived(
    [...game.standings, null]
      .map((holder) => ({ holder, held: regions.filter(({ id }) => territoryOf(game, id).holder === holder) }))
      .filter(({ held }) => held.length > 0),
  );
  let chosen = $state(live.state.players[live.pass?.grant.seat ?? '']?.home);
  const here = $derived(regions.find(({ id }) => id === chosen) ?? known(regions[0], 'territory'));
  const { holder, units, plant, terrain } = $derived(territoryOf(game, here.id));
  const home = $derived(homeOf(game, here.id));
  let hasWalked = false;

  $effect(() => {
    onvisit?.(here.id);
    return () => onvisit?.(undefined);
  });

  function go(to: string, byWalking: boolean): void {
    [hasWalked, chosen] = [byWalking, to];
  }

  // Svelte's own bindings would do, but their code would join the spectators' first view.
  const arrive = (heading: HTMLElement): void => (hasWalked ? heading.focus() : undefined);
  const showHere = (list: HTMLSelectElement): void => void (list.selectedIndex = regions.indexOf(here));
</script>

<div class="stack">
  <label class="strip go">
    Go to
    <select
      class="grow"
      {@attach showHere}
      onchange={({ currentTarget }) => go(regions[currentTarget.selectedIndex]?.id ?? '', false)}
    >
      {#each regions as { id, label, name } (id)}<option>{label}{name ? `, ${name}` : ''}</option>{/each}
    </select>
  </label>
  <!-- A new heading each time, since a screen reader says nothing of one that has the focus already. -->
  {#key here.id}
    <h3 class="display" tabindex="-1" aria-describedby="territory-in-words" {@attach arrive}>
      {here.label}{here.name ? `, ${here.name}` : ''}
    </h3>
  {/key}
  <p id="territory-in-words">
    {#if holder === null}
      Nobody holds it.
    {:else}
      <Badge player={playerOf(game, holder)} /> holds it{followsUnits ? ` with ${rollCall(game, units)}` : ''}.
    {/if}
    {#if home}It is the home of {home}.{/if}
    {#if plant}It has a Lego plant{plant.manager ? `, managed by ${plant.manager}` : ''}.{/if}
    {#if terrain}Its terrain is {terrain.name}{terrain.text ? `: ${terrain.text}` : '.'}{/if}
  </p>
  <ul class="cells" aria-label="Its neighbours">
    {#each waysFrom(game, here.id) as { to, way } (to)}
      {const there = $derived(territoryOf(game, to))}
      <li>
        <button onclick={() => go(to, true)}>
          <span><small class="quiet">{capitalised(way)}:</small> {labelOf(game, to)}</span>
          {#if there.holder === null}
            <small class="quiet">empty</small>
          {:else}
            <small><Badge player={playerOf(game, there.holder)} /></small>
            {#if followsUnits}<small class="quiet">{counted(sizeOf(there.units), 'unit')}</small>{/if}
          {/if}
        </button>
      </li>
    {/each}
  </ul>
  <h3>Who holds what</h3>
  <ul class="holdings" aria-label="Who holds what">
    {#each holdings as { holder, held } (holder)}
      <li>
        {#if holder === null}<b>Nobody</b>{:else}<Badge player={playerOf(game, holder)} />{/if}
        <span class="quiet">holds {held.map(({ label }) => label).join(', ')}</span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .go {
    display: flex;
    gap: 0.6rem;
    white-space: nowrap;
  }
  .display {
    font-size: 1.25rem;
  }
  .cells {
    --cell: 8.5rem;
    --gap: 0.4rem;
  }
  button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0.15rem;
    width: 100%;
    height: 100%;
    padding: 0.45rem 0.6rem;
  }
  small {
    max-width: 100%;
    font-weight: 500;
  }
  .holdings li {
    padding: 0.25rem 0;
    border-top: 1px solid #ffffff12;
  }
</style>
