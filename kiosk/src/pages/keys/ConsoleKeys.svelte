<script lang="ts">
  import { useLive } from '../../api/live.svelte';
  import Banner from '../../ui/Banner.svelte';
  import { thisComputer } from './key-link';
  import KeyReader from './KeyReader.svelte';

  const live = useLive();
  const computer = thisComputer();
  const keys = $derived(live.hall?.keys ?? []);
  let hasFocus = $state(document.hasFocus());
</script>

<svelte:window onfocus={() => (hasFocus = true)} onblur={() => (hasFocus = false)} />

{#if live.pass}<KeyReader token={live.pass.token} {keys} isGivingOut={live.hall?.giving_out ?? false} />{/if}
{#if !hasFocus && keys.some(({ device }) => device.computer === computer)}
  <Banner label="Veto buttons" isLow>
    <p><b>Click here, or the players’ keys will go to another window.</b></p>
  </Banner>
{/if}
