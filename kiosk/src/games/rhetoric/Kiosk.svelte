<script lang="ts">
  import { untrack } from 'svelte';
  import { Direction } from '../../big-screen/direction.svelte';
  import Sidebar from '../../big-screen/Sidebar.svelte';
  import SoundSwitch from '../../big-screen/SoundSwitch.svelte';
  import Voice from '../../big-screen/Voice.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import InvitationCode from '../../big-screen/InvitationCode.svelte';
  import { sceneName, useGame } from './game';
  import Headline from './kiosk/Headline.svelte';
  import Scenes from './kiosk/Scenes.svelte';
  import { scriptOf } from './kiosk/script';
  import Board from './parts/Board.svelte';
  import Court from './parts/Court.svelte';
  import Fates from './parts/Fates.svelte';
  import Finale from './parts/Finale.svelte';
  import Matter from './parts/Matter.svelte';
  import Recital from './parts/Recital.svelte';
  import Spread from './parts/Spread.svelte';
  import Throne from './parts/Throne.svelte';

  /** `still` is for a replay: no cuts, lulls or sound. */
  const { still = false }: { still?: boolean } = $props();
  const live = useGame();
  const direction = new Direction(
    live,
    scriptOf(live),
    untrack(() => still),
  );
  const scene = $derived(direction.shot?.scene);
  const game = $derived(live.state);
  /** Lines and comments have places of their own. */
  const news = $derived(live.view.feed.findLast(({ kind }) => kind !== 'line' && kind !== 'comment'));
  let hasWifi = $state(false);
</script>

<main class={{ hasWifi }}>
  <header>
    <h1><Fitted text={live.view.title} /></h1>
    {#if game.matter && game.phase && game.phase !== 'opening'}<p class="verse"><Fitted text={game.matter} /></p>{/if}
    <b class="display">{sceneName(game)}</b>
  </header>
  <div class="throne"><Throne /></div>

  <div class="side">
    <Sidebar>
      <div class="court" style:--players={Object.keys(game.players).length}>
        {#if game.status === 'finished'}<Fates />{:else}<Court />{/if}
      </div>
    </Sidebar>
  </div>

  {#if game.status === 'finished'}
    <div class="finale"><Finale /></div>
  {:else}
    <div class={['stage', game.phase]}>
      {#if game.phase === 'opening'}
        <div class="setting"><Matter /></div>
        <Spread />
      {:else}
        <Board />
      {/if}
    </div>
    <div class="recital"><Recital /></div>
    <p class={['news', news?.kind]}><Fitted text={news?.text ?? ''} /></p>
  {/if}
  <div class="scenes"><Scenes {direction} /></div>
  <section class="voice" aria-label="Commentary">
    <Voice otherwise="Verses earn coins, coins buy arguments, and the dice speak for the throne." />
  </section>
  <InvitationCode bind:hasWifi />
  <Headline {scene} />
  {#if !still}<SoundSwitch />{/if}
</main>

<style>
  /* Everything is measured from the screen, so that 1024×768 and 4K show the same picture. */
  main {
    --unit: min(1.62vw, 2.8vh);
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'header header header' 1.9em
      'throne court court' auto
      'stage court court' minmax(0, 1fr)
      'recital court court' 0
      'recital news code' 6.1em
      'voice news code' 2.65em / minmax(0, 1fr) 9.5em min-content;
    gap: 0.45em 0.7em;
    padding: 0.6em 0.9em 0.8em;
    font-size: var(--unit);
    overflow: hidden;
    background: var(--backdrop) var(--night);
  }
  /* The Wi-Fi's code is paid for partly by the news, so that the board stays four squares wide. */
  .hasWifi {
    grid-template-columns: minmax(0, 1fr) 7em min-content;
  }
  header {
    grid-area: header;
    display: flex;
    align-items: center;
    gap: 1em;
  }
  h1 {
    flex: 1;
    height: 100%;
    font-size: 1.5em;
  }
  header p {
    flex: 1.1;
    height: 100%;
    font-size: 1.1em;
    text-align: right;
    color: var(--mist);
  }
  header b {
    flex: none;
    font-size: 1.2em;
    color: var(--ivory);
  }
  .throne {
    grid-area: throne;
    font-size: 1.35em;
    --portrait: 3.5em;
  }
  .side {
    grid-area: court;
  }
  .scenes {
    grid-area: throne / throne / stage / stage;
    position: relative;
  }
  .voice {
    grid-area: voice;
    contain: strict;
    font-size: 1.2em;
    text-align: center;
  }
  .court {
    display: grid;
    min-height: 0;
  }
  .court > :global(*) {
    font-size: min(var(--height) / var(--players) / 3.1, 1.25em);
  }
  .stage,
  .recital,
  .finale {
    display: grid;
    min-height: 0;
  }
  .stage {
    grid-area: stage;
    font-size: 1.13em;
  }
  .opening {
    align-content: space-evenly;
    overflow: hidden;
    font-size: 0.95em;
  }
  .setting {
    font-size: 1.7em;
    --matter-lines: 2;
  }
  .recital {
    grid-area: recital;
    font-size: 1.1em;
    --line-size: 1.9em;
    --line-height: 1.25em;
  }
  .finale {
    grid-area: stage / stage / recital / recital;
  }
  .news {
    grid-area: news;
    min-height: 0;
    padding: 0.4em 0.5em;
    border: 0.06em solid var(--edge);
    border-radius: 0.4em;
    font-size: 1.15em;
    background: var(--lacquer);
  }
  .matter {
    font-style: italic;
    color: var(--gold);
  }
  .news:is(.fall, .veto, .struck, .caprice) {
    font-weight: 800;
    background: var(--ruby);
  }
</style>
