<script lang="ts">
  import { useLive } from '../api/live.svelte';
  import { attempt } from '../api/notice.svelte';
  import { request } from '../api/request';
  import Banner from '../ui/Banner.svelte';

  const live = useLive();
  const isPlaying = $derived((live.state as { status?: string }).status === 'playing');
  const bring = (): Promise<void> =>
    attempt(() => request(`/games/${live.id}/devices`, { method: 'POST', token: live.pass?.token }));
</script>

{#if isPlaying && live.hall?.lacks_devices}
  <Banner label="Devices">
    <p><b>This game does not have the buttons, pads, board or big screen.</b> Phones still work.</p>
    <button class="gold" onclick={bring}>Bring them here</button>
  </Banner>
{/if}
