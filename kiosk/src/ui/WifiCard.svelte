<script lang="ts">
  import type { Wifi } from '../api/generated';
  import ScanCard from './ScanCard.svelte';

  const { wifi }: { wifi: Wifi } = $props();
  const lines = $derived([wifi.name, wifi.password].filter(Boolean));
</script>

<!-- The query is there so that a new name fetches a new picture. -->
<ScanCard
  src="/api/network/wifi.png?for={encodeURIComponent(lines.join())}"
  alt="Scan to join the Wi-Fi"
  step="1 · Join the Wi-Fi"
  {lines}
/>
