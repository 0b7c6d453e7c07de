<script lang="ts">
  import { Direction } from '../../big-screen/direction.svelte';
  import Kiosk from '../../big-screen/Kiosk.svelte';
  import Fitted from '../../ui/Fitted.svelte';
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

  const live = useGame();
  const direction = new Direction(scriptOf(live));
  const game = $derived(live.state);
</script>

<div class="lakkar layout">
  <Kiosk {direction} {Scenes} motto="Everybody here wants something from everybody else, and cannot have it.">
    {#snippet emblem()}<span class="emblem"><Orbital /></span>{/snippet}
    {#snippet status()}<p class="episode"><Fitted text={episodeName(game)} /></p>{/snippet}
    {#snippet side()}
      <Shrunk>
        <Situation />{#if game.scene || game.phase === 'calling'}<Threads limit={2} />{/if}
      </Shrunk>
    {/snippet}
    <div class="map"><RelationshipMap showsHands /></div>
    <div class="news stack">
      {#if game.caller}
        <p class="order" role="img" aria-label="The calling order">
          {#each game.order as id (id)}<span class={{ next: id === game.caller }}><Sigil {id} /></span>{/each}
        </p>
        <p class="moderator"><Who id={MODERATOR} /><HeldTokens id={MODERATOR} /></p>
      {/if}
      <p class="latest quiet"><Fitted text={live.latestNews?.text ?? ''} /></p>
    </div>
    {#if !live.isReplay}<Paused />{/if}
  </Kiosk>
</div>

<style>
  .layout :global(main) {
    --scenes: map;
    --header-gap: 0.6em;
    grid-template:
      'header header header' 2em
      'map side side' minmax(0, 1fr)
      'map news code' 5.3em
      'voice news code' 2.65em / minmax(0, 1fr) 17em min-content;
    gap: 0.5em 0.8em;
    padding: 0.7em 1em 0.8em;
    background: none;
  }
  .layout :global(main.hasWifi) {
    grid-template-columns: minmax(0, 1fr) 11em min-content;
  }
  .emblem {
    display: flex;
    font-size: 2em;
  }
  .episode {
    flex: 1;
    height: 100%;
    font-size: 1.4em;
    text-align: right;
  }
  .map {
    grid-area: map;
    position: relative;
    font-size: 1.1em;
  }
  .news {
    grid-area: news;
    gap: 0.3em;
    padding-top: 0.4em;
    border-top: 1px solid var(--edge);
    font-size: var(--least-text);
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
</style>
