<script lang="ts">
  import { useGame } from './game';
  import Seat from './seat/Seat.svelte';
  import Watch from './Watch.svelte';

  /** The hub's own seat has no offers, so its code shows no more than a spectator's. */
  const live = useGame();
</script>

{#if live.state.offers}<Seat />{:else}<Watch />{/if}
