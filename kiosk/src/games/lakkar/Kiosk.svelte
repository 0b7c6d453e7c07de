<script lang="ts">
  import { untrack } from 'svelte';
  import { Direction } from '../../big-screen/direction.svelte';
  import Sidebar from '../../big-screen/Sidebar.svelte';
  import SoundSwitch from '../../big-screen/SoundSwitch.svelte';
  import Voice from '../../big-screen/Voice.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import InvitationCode from '../../big-screen/InvitationCode.svelte';
  import { episodeName, MODERATOR, useGame } from './game';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import Shrunk from './kiosk/Shrunk.svelte';
  import HeldTokens from './parts/HeldTokens.svelte';
  import Orbital from './parts/Orbital.svelte';
  import Paused from './parts/Paused.svelte';
  import RelationshipMap from './parts/RelationshipMap.svelte';
  import Sigil from './parts/Sigil.svelte';
  import Situation from './parts/Situation.svelte';
  import Threads from './parts/Threads.svelte';
  import Who from './parts/Who.svelte';
  import './style.css';

  /** `still` is for a replay: no cuts, lulls or sound. */
  const { still = false }: { still?: boolean } = $props();
  const live = useGame();
  const direction = new Direction(
    live,
    scriptOf(live),
    untrack(() => still),
  );
  const game = $derived(live.state);
  const news = $derived(live.view.feed.findLast(({ kind }) => kind !== 'comment'));
  let hasWifi = $state(false);
</script>

<main class={['lakkar', { hasWifi }]}>
  <header>
    <span class="emblem"><Orbital /></span>
    <h1><Fitted text={live.view.title} /></h1>
    <p><Fitted text={episodeName(game)} /></p>
  </header>
  <div class="map"><RelationshipMap showsHands /></div>
  <div class="side">
    <Sidebar>
      <Shrunk>
        <Situation />{#if game.scene || game.phase === 'calling'}<Threads limit={2} />{/if}
      </Shrunk>
    </Sidebar>
  </div>
  <div class="news">
    {#if game.caller}
      <p class="order" role="img" aria-label="The calling order">
        {#each game.order as id (id)}<span class={{ next: id === game.caller }}><Sigil {id} /></span>{/each}
      </p>
      <p class="moderator"><Who id={MODERATOR} /><HeldTokens id={MODERATOR} /></p>
    {/if}
    <p class="latest quiet"><Fitted text={news?.text ?? ''} /></p>
  </div>
  <div class="scenes"><Scenes {direction} /></div>
  <section class="voice" aria-label="Commentary">
    <Voice otherwise="Everybody here wants something from everybody else, and cannot have it." />
  </section>
  <InvitationCode bind:hasWifi />
  {#if !still}<SoundSwitch /><Paused />{/if}
</main>

<style>
  /* Everything is measured from the screen, so that 1024×768 and 4K show the same picture. */
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'header header header' 2em
      'map side side' minmax(0, 1fr)
      'map news code' 5.3em
      'voice news code' 2.65em / minmax(0, 1fr) 17em min-content;
    gap: 0.5em 0.8em;
    padding: 0.7em 1em 0.8em;
    font-size: min(1.62vw, 2.8vh);
    overflow: hidden;
  }
  .hasWifi {
    grid-template-columns: minmax(0, 1fr) 11em min-content;
  }
  header {
    grid-area: header;
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  .emblem {
    display: flex;
    font-size: 2em;
  }
  h1,
  header p {
    flex: 1;
    height: 100%;
    font-size: 1.4em;
  }
  header p {
    text-align: right;
  }
  .map,
  .scenes {
    grid-area: map;
    position: relative;
  }
  .map {
    font-size: 1.1em;
  }
  .side {
    grid-area: side;
  }
  .news {
    grid-area: news;
    display: flex;
    flex-direction: column;
    gap: 0.3em;
    padding-top: 0.4em;
    border-top: 1px solid var(--edge);
  }
  .order,
  .moderator {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .order {
    gap: 0.2em;
    font-size: 1.3em;
  }
  .order span {
    border-radius: 50%;
    opacity: 0.45;
  }
  .order .next {
    box-shadow: 0 0 0 0.1em var(--ivory);
    opacity: 1;
  }
  .latest {
    flex: 1;
    min-height: 0;
  }
  .voice {
    grid-area: voice;
    contain: strict;
    font-size: 1.15em;
    text-align: center;
  }
</style>
