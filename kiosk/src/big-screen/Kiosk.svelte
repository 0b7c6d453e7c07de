<script lang="ts" generics="Scene">
  import type { Component, Snippet } from 'svelte';
  import { useLive } from '../api/live.svelte';
  import Fitted from '../ui/Fitted.svelte';
  import Hat from '../ui/Hat.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Direction } from './direction.svelte';
  import InvitationCode from './InvitationCode.svelte';
  import Sidebar from './Sidebar.svelte';
  import SoundSwitch from './SoundSwitch.svelte';
  import Voice from './Voice.svelte';

  interface Props {
    direction: Direction<Scene>;
    /** What covers the grid area `--scenes`, and what covers the whole screen. */
    Scenes: Component<{ direction: Direction<Scene> }>;
    Headline?: Component<{ direction: Direction<Scene> }>;
    /** These go before and after the title. */
    emblem?: Snippet;
    status: Snippet;
    /** How the players stand, for the grid area `side`. */
    side: Snippet;
    /** What the area `voice` says until there is commentary. A game that draws its own commentary leaves it out. */
    motto?: string;
    /** Whether the area `code` is wide enough for two codes, even when there is one. */
    hasWideCode?: boolean;
    children: Snippet;
  }

  /** Every game's big screen. The game sets the grid of `main`, with the areas `header`, `side`, `voice` and `code`. */
  const { direction, Scenes, Headline, emblem, status, side, motto, hasWideCode = false, children }: Props = $props();
  const live = useLive();
  let hasWifi = $state(false);
</script>

<main class={{ hasWifi }}>
  <header class="strip">
    {@render emblem?.()}
    <h1><Fitted text={live.view.title} /></h1>
    {#if live.show?.listening}<b class="red listening"><Icon name="microphone" />Mic on</b>{/if}
    {@render status()}
  </header>
  {@render children()}
  <div class="side"><Sidebar>{@render side()}</Sidebar></div>
  <div class="scenes"><Scenes {direction} /></div>
  {#if motto}<section class="voice" aria-label="Commentary"><Voice otherwise={motto} /></section>{/if}
  <!-- A replay on a published site has no game on any hub. The grid is sized by what stands here. -->
  {#if live.id}<InvitationCode bind:hasWifi isWide={hasWideCode} />{:else}<div class="centred" style:grid-area="code">
      <Hat size={hasWideCode ? '7em' : '8.2em'} />
    </div>{/if}
  <!-- The alert is always there, so that a new headline is read aloud. It has no box, so it costs nothing to draw. -->
  {#if Headline}<div role="alert" style:display="contents"><Headline {direction} /></div>{/if}
  {#if !live.isReplay}<SoundSwitch />{/if}
</main>

<style>
  /* Everything is measured from the screen, so that 1024×768 and 4K show the same picture. */
  main {
    --unit: min(1.62vw, 2.8vh);
    /* It is 32.4 pixels at 1080p. */
    --least-text: min(1.6875vw, 3vh);
    position: fixed;
    inset: 0;
    display: grid;
    gap: 0.45em 0.7em;
    padding: 0.6em 0.9em 0.8em;
    font-size: var(--unit);
    overflow: hidden;
    /* It is opaque, so that it is copied to the screen and not blended with the page. */
    background: var(--backdrop) var(--night);
  }
  header {
    grid-area: header;
    gap: var(--header-gap, 1em);
    font-size: var(--header-size, 1em);
  }
  h1 {
    flex: 1;
    height: 100%;
    font-size: var(--title-size, 1.4em);
  }
  .listening {
    flex: none;
    padding: 0.1em 0.5em 0.1em 0.3em;
    border-radius: 1em;
    font-size: var(--unit);
  }
  .side {
    grid-area: side;
  }
  .scenes {
    grid-area: var(--scenes);
    position: relative;
    pointer-events: none;
  }
  .voice {
    grid-area: voice;
    contain: strict;
    font-size: var(--voice-size, 1.15em);
    text-align: var(--voice-align, center);
  }
</style>
