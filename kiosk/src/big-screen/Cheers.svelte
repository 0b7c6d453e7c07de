<script lang="ts">
  import { untrack } from 'svelte';
  import { useLive } from '../api/live.svelte';
  import type { Player } from '../api/players';
  import Badge from '../ui/Badge.svelte';

  const ALOFT_FOR = 2800;
  const MOST_ALOFT = 5;

  interface Flight {
    balloons: { player: Player; count: number }[];
    until: number;
  }

  /** The players most cheered since the last flight, as balloons that rise together. `otherwise` is said between. */
  const { otherwise }: { otherwise?: string } = $props();
  const live = useLive();
  const totals = $derived(live.show?.cheers);
  let flight = $state.raw<Flight>();
  const isAloft = $derived(flight !== undefined && live.now < flight.until);
  let counted: typeof totals;

  $effect.pre(() => {
    if (isAloft) return;
    const [before, after] = [counted, totals];
    counted = after;
    if (!before || !after) return;
    untrack(() => {
      const fresh = Object.entries(after).flatMap(([seat, total]) => {
        const [player, count] = [live.players[seat], total - (before[seat] ?? 0)];
        return player && count > 0 ? [{ player, count }] : [];
      });
      const balloons = fresh.sort((a, b) => b.count - a.count).slice(0, MOST_ALOFT);
      flight = balloons.length > 0 ? { balloons, until: live.now + ALOFT_FOR } : undefined;
    });
  });
</script>

<div class="sky cover">
  {#key flight}
    {#if flight && isAloft}
      <div class="flight">
        {#each flight.balloons as { player, count }, place (place)}
          <p role="img" aria-label="{count} more for {player.name}">
            <Badge {player} bare />
            <svg viewBox="0 0 24 24">
              <path d="M12 22C4 16 1 12 1 8a5.5 5.5 0 0 1 11-1 5.5 5.5 0 0 1 11 1c0 4-3 8-11 14z" />
            </svg>
            {#if count > 1}{count}{/if}
          </p>
        {/each}
      </div>
    {:else if otherwise}
      <div class="flight quiet">{otherwise}</div>
    {/if}
  {/key}
</div>

<style>
  .sky {
    pointer-events: none;
  }
  /* One layer, which rises and then rests: whatever moves has the screen drawn again on every frame. */
  .flight {
    position: absolute;
    inset: auto 0 0;
    /* A balloon that there is no room for wraps out of sight. */
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1em 0.3em;
    height: 2.1em;
    padding: 0.15em 0.1em;
    overflow: hidden;
    will-change: transform;
    animation: aloft 0.5s cubic-bezier(0.2, 1.4, 0.5, 1);
  }
  .quiet {
    align-items: center;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.15em;
    height: 1.55em;
    padding: 0 0.4em;
    border-radius: 1em;
    font-size: 1.15em;
    font-weight: 800;
    white-space: nowrap;
    background: var(--ink);
    box-shadow: 0 0 0 0.07em var(--gold);
  }
  svg {
    width: 0.9em;
    fill: #ff6a7c;
  }
  @keyframes aloft {
    from {
      transform: translate(0, 100%);
    }
  }
</style>
