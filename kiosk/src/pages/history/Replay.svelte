<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { Live, provideLive } from '../../api/live.svelte';
  import { anyPassFor } from '../../api/passes';
  import LostHub from '../../ui/LostHub.svelte';
  import MessagePage from '../../ui/MessagePage.svelte';
  import ByRuleset from '../ByRuleset.svelte';
  import { Playback } from './playback.svelte';
  import PlaybackControls from './PlaybackControls.svelte';

  const id = location.pathname.split('/')[2]?.toLowerCase() ?? '';
  const live = provideLive(new Live(id, anyPassFor(id), undefined));
  const playback = new Playback(live);
  const isWide = new MediaQuery('(min-width: 900px) and (min-height: 500px) and (min-aspect-ratio: 5/4)');
  let [room, screen] = $state([1, 1]);

  onMount(() => playback.open(Number(location.hash.slice(1)) || 0));
  // So that a moment can be linked to. Browsers limit how often the address may change.
  $effect(() => {
    const seq = playback.frame?.view.seq;
    if (seq === undefined) return;
    const timer = setTimeout(() => history.replaceState(null, '', `#${seq}`), 600);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head>
  <title>{live.isLoaded && !playback.refusal ? `${live.view.title}: replay` : 'Adjudicator'}</title>
</svelte:head>
<svelte:window bind:innerHeight={screen} />

{#if playback.refusal?.code === 'blanked'}
  <MessagePage title="The Adjudicator is deliberating" />
{:else if playback.refusal}
  <MessagePage title={playback.refusal.status === 404 ? 'No such game' : 'This replay takes a code'}>
    <p>{playback.refusal.message}</p>
    <p class="row">
      <a class="button gold" href="/join">Enter a code</a> <a class="button" href="/event">All games</a>
    </p>
  </MessagePage>
{:else if playback.frame}
  <div class="replay">
    <div class="picture" bind:clientHeight={room}>
      {#if isWide.current}
        <div class="kiosk" style:transform="scale({room / screen})">
          <ByRuleset screen="kiosk" />
        </div>
      {:else}
        <div class="scrolls"><ByRuleset screen="watch" /></div>
      {/if}
    </div>
    <PlaybackControls {playback} />
  </div>
{/if}
<LostHub lost={playback.isLost} />

<style>
  .replay {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  /* A game's screen takes this for the whole window. */
  .picture {
    contain: strict;
  }
  .kiosk {
    width: 100vw;
    height: 100dvh;
    transform-origin: top center;
  }
  .scrolls {
    height: 100%;
  }
  .scrolls :global(a[href^='/crowd/']) {
    display: none;
  }
</style>
