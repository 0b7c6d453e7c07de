<script lang="ts">
  import { onMount } from 'svelte';
  import type { WeekendView } from '../../api/generated';
  import { Polled } from '../../api/polled.svelte';
  import MessagePage from '../../ui/MessagePage.svelte';
  import Event from '../history/Event.svelte';

  /** At an address that leads to whichever game is on, while none is. */
  const event = new Polled<WeekendView | null>('/weekend', undefined, 30_000);

  async function look(): Promise<void> {
    const answer = await fetch(location.href, { method: 'HEAD' }).catch(() => undefined);
    if (answer?.redirected) location.replace(answer.url);
  }

  onMount(() => {
    const timer = setInterval(() => void look(), 3000);
    return () => clearInterval(timer);
  });
</script>

{#if event.value && !location.pathname.startsWith('/overlay/')}
  <Event />
{:else}
  <MessagePage title="No game is on"><p>The next one will appear here.</p></MessagePage>
{/if}
