<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Playback } from './playback.svelte';
  import PlaybackControls from './PlaybackControls.svelte';

  interface Props {
    playback: Playback;
    /** Where all the games are listed. */
    home: string;
    /** Draws the game's big screen, or its page for spectators. */
    screen: Snippet<['kiosk' | 'watch']>;
  }

  const { playback, home, screen }: Props = $props();
  const isWide = new MediaQuery('(min-width: 900px) and (min-height: 500px) and (min-aspect-ratio: 5/4)');
  let [room, height] = $state([1, 1]);

  // So that a moment can be linked to. Browsers limit how often the address may change.
  $effect(() => {
    const seq = playback.frame?.view.seq;
    if (seq === undefined) return;
    const timer = setTimeout(() => history.replaceState(null, '', `#${seq}`), 600);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window bind:innerHeight={height} />

{#if playback.frame}
  <div class="replay">
    <div class="picture" bind:clientHeight={room}>
      {#if isWide.current}
        <div class="kiosk" style:transform="scale({room / height})">{@render screen('kiosk')}</div>
      {:else}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="scrolls" tabindex="0">{@render screen('watch')}</div>
      {/if}
    </div>
    <PlaybackControls {playback} {home} />
  </div>
{/if}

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
