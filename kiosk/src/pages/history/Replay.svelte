<script lang="ts">
  import { onMount } from 'svelte';
  import { Live, provideLive } from '../../api/live.svelte';
  import { anyPassFor } from '../../api/passes';
  import { api } from '../../api/request';
  import LostHub from '../../ui/LostHub.svelte';
  import MessagePage from '../../ui/MessagePage.svelte';
  import ByRuleset from '../ByRuleset.svelte';
  import { Playback } from './playback.svelte';
  import ReplayLayout from './ReplayLayout.svelte';

  const id = location.pathname.split('/')[2]?.toLowerCase() ?? '';
  const live = provideLive(new Live(id, anyPassFor(id), undefined));
  const ask = <T,>(path: string): Promise<T> =>
    api(`/games/${id}/replay${path}`, { token: live.pass?.token, timeout: 15_000 });
  const playback = new Playback(live, { timeline: () => ask(''), frame: (seq) => ask(`/frame?seq=${seq}`) });

  onMount(() => playback.open());
</script>

<svelte:head>
  <title>{live.isLoaded && !playback.refusal ? `${live.view.title}: replay` : 'Adjudicator'}</title>
</svelte:head>

{#if playback.refusal?.code === 'blanked'}
  <MessagePage title="The Adjudicator is deliberating" />
{:else if playback.refusal}
  <MessagePage title={playback.refusal.status === 404 ? 'No such game' : 'This replay takes a code'}>
    <p>{playback.refusal.message}</p>
    <p class="row">
      <a class="button gold" href="/join">Enter a code</a> <a class="button" href="/event">All games</a>
    </p>
  </MessagePage>
{:else}
  <ReplayLayout {playback} home="/event">
    {#snippet screen(name: string)}<ByRuleset screen={name} />{/snippet}
  </ReplayLayout>
{/if}
<LostHub lost={playback.isLost} />
