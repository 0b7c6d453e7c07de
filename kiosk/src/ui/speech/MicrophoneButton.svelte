<script lang="ts">
  import { LiveMicrophone } from '../../api/live-microphone.svelte';
  import { useLive } from '../../api/live.svelte';
  import Icon from '../Icon.svelte';
  import MicrophoneSheet from './MicrophoneSheet.svelte';

  /** It must stay on the page for as long as this device is the live microphone. */
  const { isSmall = false }: { isSmall?: boolean } = $props();
  const live = useLive();
  const microphone = new LiveMicrophone(live);
  let isOpen = $state(false);
  const isHere = $derived(microphone.stream !== undefined);
  const label = $derived(isHere ? 'Live' : live.hall?.microphone ? 'Mic on' : 'Mic');
</script>

<button type="button" class={{ red: isHere }} aria-label="{label}: the live microphone" onclick={() => (isOpen = true)}>
  <Icon name="microphone" />{isSmall && !isHere ? '' : label}
</button>
{#if isOpen}<MicrophoneSheet {microphone} onclose={() => (isOpen = false)} />{/if}

<style>
  button {
    gap: 0.15em;
    white-space: nowrap;
  }
</style>
