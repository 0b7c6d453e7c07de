<script lang="ts">
  import { Direction } from '../../big-screen/direction.svelte';
  import Kiosk from '../../big-screen/Kiosk.svelte';
  import Fitted from '../../ui/Fitted.svelte';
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

  const live = useGame();
  const direction = new Direction(scriptOf(live));
  const game = $derived(live.state);
  /** Lines and comments have places of their own. */
  const news = $derived(live.view.feed.findLast(({ kind }) => kind !== 'line' && kind !== 'comment'));
</script>

<div class="layout">
  <Kiosk
    {direction}
    {Scenes}
    {Headline}
    motto="Verses earn coins, coins buy arguments, and the dice speak for the throne."
  >
    {#snippet status()}
      {#if game.matter && game.phase && game.phase !== 'opening'}<p class="verse"><Fitted text={game.matter} /></p>{/if}
      <b class="display">{sceneName(game)}</b>
    {/snippet}
    {#snippet side()}
      <div class="court" style:--players={Object.keys(game.players).length}>
        {#if game.status === 'finished'}<Fates />{:else}<Court />{/if}
      </div>
    {/snippet}
    <div class="throne"><Throne /></div>
    {#if game.status === 'finished'}
      <div class="finale"><Finale /></div>
    {:else}
      <div class={['middle', game.phase]}>
        {#if game.phase === 'opening'}
          <div class="setting"><Matter /></div>
          <Spread />
        {:else}
          <Board />
        {/if}
      </div>
      <div class="recital"><Recital /></div>
      <p class={['news framed', news?.kind]}><Fitted text={news?.text ?? ''} /></p>
    {/if}
  </Kiosk>
</div>

<style>
  .layout :global(main) {
    --scenes: throne / throne / middle / middle;
    --title-size: 1.5em;
    --voice-size: 1.2em;
    grid-template:
      'header header header' 1.9em
      'throne side side' auto
      'middle side side' minmax(0, 1fr)
      'recital side side' 0
      'recital news code' 6.1em
      'voice news code' 2.65em / minmax(0, 1fr) 9.5em min-content;
  }
  /* The Wi-Fi's code is paid for partly by the news, so that the board stays four squares wide. */
  .layout :global(main.hasWifi) {
    grid-template-columns: minmax(0, 1fr) 7em min-content;
  }
  .verse {
    flex: 1.1;
    height: 100%;
    font-size: 1.1em;
    text-align: right;
    color: var(--mist);
  }
  b {
    flex: none;
    font-size: 1.2em;
    color: var(--ivory);
  }
  .throne {
    grid-area: throne;
    font-size: 1.35em;
    --portrait: 3.5em;
  }
  /* A large court is better small than cut off. */
  .court > :global(*) {
    --least-text: min(1.6875vw, 3vh, var(--height) / var(--players) / 4);
    font-size: min(var(--height) / var(--players) / 3.1, 1.25em);
  }
  .court,
  .middle,
  .recital,
  .finale {
    display: grid;
    min-height: 0;
  }
  .middle {
    grid-area: middle;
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
    grid-area: middle / middle / recital / recital;
  }
  .news {
    grid-area: news;
    min-height: 0;
    padding: 0.4em 0.5em;
    font-size: 1.15em;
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
