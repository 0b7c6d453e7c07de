<script lang="ts">
  import type { NightPhase } from '../../../api/generated';
  import { counted, listed } from '../../../api/words';
  import type { Plan } from './plan.svelte';

  /** Warns of what is still on offer that acting in a later phase would give up. */
  const { plan, phase }: { plan: Plan; phase: NightPhase } = $props();
  const { recruit, attacks, moves } = $derived(plan.offers);
  const lost = $derived(
    [
      recruit && counted(plan.game.turn?.points ?? 0, 'unspent recruitment point'),
      phase !== 'attack' && attacks.length > 0 && 'your attacks',
      phase !== 'attack' && phase !== 'move' && moves.length > 0 && 'your moves',
    ].filter((loss) => typeof loss === 'string'),
  );
</script>

{#if lost.length > 0}
  <p class={{ grave: recruit }} role="note">This gives up {listed(lost)}.</p>
{/if}

<style>
  p {
    width: 100%;
    font-size: 0.88rem;
    line-height: 1.1;
    text-align: center;
    color: var(--mist);
  }
  .grave {
    padding: 0.15rem;
    border-radius: 0.3rem;
    font-weight: 800;
    color: #fff;
    background: #8a1c2c;
  }
</style>
