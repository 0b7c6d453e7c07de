<script lang="ts">
  import type { Invitation } from '../api/generated';
  import { useLive } from '../api/live.svelte';
  import { Polled } from '../api/polled.svelte';
  import ScanCard from '../ui/ScanCard.svelte';
  import WifiCard from '../ui/WifiCard.svelte';

  /** The spectators' QR codes, for the grid area `code` of a kiosk. */
  let { hasWifi = $bindable() }: { hasWifi?: boolean } = $props();
  const live = useLive();
  const invitation = new Polled<Invitation>(() => `/games/${live.id}/invitation`, undefined, 10_000);
  const link = $derived(invitation.value?.link);
  const wifi = $derived(invitation.value?.wifi);
  const address = $derived(link?.replace('http://', '') ?? '');

  $effect(() => {
    hasWifi = Boolean(wifi);
  });
</script>

<div class="invitation">
  {#if wifi}<WifiCard {wifi} />{/if}
  <ScanCard
    src={link && `/api/games/${live.id}/qr.png?for=${encodeURIComponent(link)}`}
    alt="Scan to follow the game"
    step={wifi ? '2 · See the scores' : undefined}
    lines={wifi ? address.split(/(?=\/watch)/) : [address]}
  />
</div>

<style>
  div {
    grid-area: code;
    z-index: 3;
    display: flex;
    gap: 0.6em;
  }
</style>
