<script lang="ts" module>
  import type { Force, Forces, Stance } from '../../../api/generated';
  import { noUnits, sizeOf } from '../game';

  export const loneForces = (): Forces => ({
    attacker: { units: { ...noUnits, infantry: 1 }, support: 0 },
    defender: { units: { ...noUnits, infantry: 1 }, support: 0 },
  });

  export const hasBothSides = ({ attacker, defender }: Forces): boolean =>
    sizeOf(attacker.units) > 0 && sizeOf(defender.units) > 0;
</script>

<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import NumberPad, { type Count } from '../../../ui/NumberPad.svelte';
  import { playerOf, useGame } from '../game';
  import { built, countsOf } from './counts';
  import InventedUnits from './InventedUnits.svelte';

  /** Both sides of a battle, on one number pad. */
  let { forces = $bindable(), players }: { forces: Forces; players: Record<Stance, string> } = $props();
  const live = useGame();
  const sides = $derived((['attacker', 'defender'] as const).map((stance) => ({ stance, counts: countsFor(stance) })));

  function countsFor(stance: Stance): Count[] {
    const own = forces[stance];
    const support = { label: 'support', short: 'Support', value: own.support, set: (it: number) => (own.support = it) };
    const counts = [...countsOf(own.units, (units) => muster(stance, units)), support];
    return counts.map((count) => ({ ...count, label: `The ${stance}’s ${count.label}` }));
  }

  /** There is only one of each invented unit, so the side that is given it takes it from the other. */
  function muster(stance: Stance, units: Force): void {
    const other = forces[stance === 'attacker' ? 'defender' : 'attacker'].units;
    forces[stance].units = units;
    other.invented &&= other.invented.filter((unit) => !units.invented?.includes(unit));
  }
</script>

<NumberPad counts={sides.flatMap(({ counts }) => counts)}>
  {#snippet children(button)}
    {#each sides as { stance, counts } (stance)}
      <div class="strip" role="group" aria-label="The {stance}">
        <Badge player={playerOf(live.state, players[stance])} bare />
        {#each counts as count (count.label)}{@render button(count)}{/each}
        <InventedUnits
          rules={built(live.state)}
          force={forces[stance].units}
          onchange={(it: Force) => muster(stance, it)}
        />
      </div>
    {/each}
  {/snippet}
</NumberPad>

<style>
  div {
    gap: 0.2rem;
    overflow: auto hidden;
  }
  div > :global(.badge) {
    flex: none;
    font-size: 1.4rem;
  }
  div > :global(.count:nth-of-type(4)) {
    flex-grow: 1.7;
  }
</style>
