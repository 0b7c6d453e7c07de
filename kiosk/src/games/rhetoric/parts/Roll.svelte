<script lang="ts">
  import { capitalised } from '../../../api/words';
  import Countdown from '../../../ui/Countdown.svelte';
  import Thrown from '../../../ui/Thrown.svelte';
  import { useGame } from '../game';

  /** The last roll, and while the next is waiting for the bidders, the time that they have. */
  const live = useGame();
  const { last_roll: roll, caprice } = $derived(live.state);
</script>

{#if roll}
  <div class="roll strip">
    {#key roll.seq}
      <div class="thrown">
        <div class="dice"><Thrown dice={roll.dice.map((face) => ({ face, sides: 6 }))} /></div>
        <b class={{ fault: !roll.square }}>{roll.total} · {capitalised(roll.square ?? 'caprice')}</b>
      </div>
    {/key}
    {#if caprice && (caprice.until ?? caprice.paused)}
      <Countdown
        left={caprice.until ? Math.max(0, caprice.until - live.now) : caprice.length}
        length={caprice.length}
        waiting={caprice.paused}
        to="forswear"
      />
    {/if}
  </div>
{/if}

<style>
  .roll {
    flex: none;
    justify-content: center;
    gap: 0.5em;
  }
  .thrown {
    flex: none;
    text-align: center;
  }
  .dice {
    font-size: 1.9em;
  }
  b {
    font-size: max(0.85em, var(--least-text, 0px));
    white-space: nowrap;
  }
</style>
