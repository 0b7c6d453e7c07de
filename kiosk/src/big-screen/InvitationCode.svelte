<script lang="ts">
  import type { Invitation } from '../api/generated';
  import { useLive } from '../api/live.svelte';
  import { Polled } from '../api/polled.svelte';
  import ScanCard from '../ui/ScanCard.svelte';
  import WifiCard from '../ui/WifiCard.svelte';

  /** The spectators' QR codes, for the grid area `code` of a kiosk. If that `isWide`, they fill it. */
  let { hasWifi = $bindable(), isWide = false }: { hasWifi?: boolean; isWide?: boolean } = $props();
  const live = useLive();
  const invitation = new Polled<Invitation>(() => `/games/${live.id}/invitation`, undefined, 10_000);
  const link = $derived(invitation.value?.link);
  const wifi = $derived(invitation.value?.wifi);
  const address = $derived(link?.replace('http://', '') ?? '');

  $effect(() => {
    hasWifi = Boolean(wifi);
  });
</script>

<div class={['invitation', { isWide, isAlone: !wifi }]}>
  {#if wifi}<WifiCard {wifi} />{/if}
  <ScanCard
    src={link && `/api/games/${live.id}/qr.png?for=${encodeURIComponent(link)}`}
    alt="Scan to follow the game"
    step={wifi ? '2 · See the scores' : undefined}
    lines={wifi || isWide ? address.split(/(?=\/watch)/) : [address]}
  />
</div>

<style>
  div {
    /* An address or a password is of no use unless it is whole. */
    --least-fitted: 0px;
    grid-area: code;
    z-index: 3;
    display: flex;
    gap: 0.6em;
  }
  .isWide {
    contain: strict;
  }
  .isWide :global(figure) {
    flex: 1;
    width: auto;
    height: auto;
    box-shadow: none;
  }
  .isWide :global(figure b) {
    font-size: 1em;
    line-height: 1.25;
  }
  .isWide :global(figure > div) {
    width: 6.4em;
    margin: auto;
  }
  .isWide :global(figcaption) {
    flex: 0 0 2.6em;
    font-size: 1em;
  }
  .isWide.isAlone :global(figure) {
    flex-direction: row;
    align-items: center;
  }
  .isWide.isAlone :global(figure > div) {
    width: 7.4em;
  }
  .isWide.isAlone :global(figcaption) {
    flex: 1;
    height: 3.2em;
    margin: 0 0.3em 0 -0.2em;
    font-size: 1.25em;
  }
</style>
