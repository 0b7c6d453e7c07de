<script lang="ts">
  import type { Currency } from '../../../api/generated';
  import { capitalised } from '../../../api/words';
  import Coin from './Coin.svelte';

  /** A `terse` one leaves the currency's name to its picture. */
  const { currency, amount, terse = false }: { currency: Currency; amount: number; terse?: boolean } = $props();
</script>

<b class="inline-strip"><Coin {currency} />{amount} <span class={{ unseen: terse }}>{capitalised(currency)}</span></b>

<style>
  b {
    flex: none;
    gap: 0.2em;
    white-space: nowrap;
  }
</style>
