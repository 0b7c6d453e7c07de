<script lang="ts">
  import { capitalised } from '../../../api/words';
  import { useGame } from '../game';
  import { describe, stacked } from '../pieces';
  import Piece from './Piece.svelte';
  import Resource from './Resource.svelte';

  /** What stands in a province, in words. */
  const { province }: { province: number } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const stacks = $derived(stacked(Object.values(game.units).filter((unit) => unit.province === province)));
  const built = $derived(game.resources.filter((resource) => resource.province === province));
</script>

<ul class="cells" aria-label="What is there">
  {#each stacks as { unit, ids } (unit.id)}
    <li>
      <Piece look={unit} count={ids.length} />
      <p>
        {capitalised(describe(unit, ids.length))}
        <small class="quiet">{game[unit.side].name} · Strength {unit.strength}{ids.length > 1 ? ' each' : ''}</small>
      </p>
    </li>
  {:else}
    <li class="quiet">Nobody is there.</li>
  {/each}
  {#each built as { kind, side, is_upgraded } (kind)}
    <li>
      <svg viewBox="-13 -13 26 26" aria-hidden="true"><Resource {kind} {side} {is_upgraded} /></svg>
      <p>{capitalised(is_upgraded ? `upgraded ${kind}` : kind)} <small class="quiet">{game[side].name}</small></p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --cell: 9.5em;
    gap: 0.3em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.45em;
    line-height: 1.05;
  }
  small {
    display: block;
  }
  svg {
    flex: none;
    width: 1.55em;
  }
</style>
