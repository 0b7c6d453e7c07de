<script lang="ts">
  import type { Currency } from '../../../api/generated';
  import { capitalised } from '../../../api/words';
  import Coin from './Coin.svelte';

  /** A `terse` one leaves the currency's name to its picture. */
  const { currency, amount, terse = false }: { currency: Currency; amount: number; terse?: boolean } = $props();
</script>

<b><Coin {currency} />{amount} <span class={{ unseen: terse }}>{capitalised(currency)}</span></b>

<style>
  b {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.2em;
    white-space: nowrap;
  }
</style>
