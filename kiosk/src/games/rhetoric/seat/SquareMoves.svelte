<script lang="ts">
  import type { Square } from '../../../api/generated';
  import Coins from '../parts/Coins.svelte';
  import type { Seat } from './seat';

  /** What a seat may do on one square. */
  const { seat, square }: { seat: Seat; square: Square } = $props();
  const stakes = $derived(seat.offers.bids[square] ?? []);
</script>

{#if seat.offers.forswear.includes(square)}
  <div><button class="red" onclick={() => seat.send({ type: 'forswear', square })}>Forswear</button></div>
{:else if stakes.length > 0}
  <div class={{ four: stakes.length > 3 }}>
    {#each stakes as { currency, amount } (`${amount} ${currency}`)}
      <button class={currency} onclick={() => seat.send({ type: 'bid', square, currency, amount })}>
        <Coins {currency} {amount} terse={stakes.length > 2} />
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    padding-bottom: 0.1em;
  }
  button {
    flex: 1 0 var(--touch);
    padding: 0;
  }
  /* Where four do not fit in a row, they go two and two. */
  .four button {
    flex-basis: clamp(var(--touch), (4 * var(--touch) + 0.6rem - 100%) * 999, 40%);
  }
  .low {
    border-color: var(--low);
    background: #4a2410;
  }
  .high {
    border-color: var(--high);
    background: #0d3a5c;
  }
</style>
