<script lang="ts">
  import { seated } from '../../api/players';
  import BlankButton from '../../ui/BlankButton.svelte';
  import MicrophoneButton from '../../ui/speech/MicrophoneButton.svelte';
  import Log from '../../ui/Log.svelte';
  import RedactSheet from '../../ui/RedactSheet.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import UndoButton from '../../ui/UndoButton.svelte';
  import CallSheet from './console/CallSheet.svelte';
  import ChallengeSheet from './console/ChallengeSheet.svelte';
  import FinishSheet from './console/FinishSheet.svelte';
  import SanctionSheet from './console/SanctionSheet.svelte';
  import Tile from './console/Tile.svelte';
  import { MoveInput } from './floor/move-input.svelte';
  import MoveMap from './floor/MoveMap.svelte';
  import { laws, useGame, useSender, type Law } from './game';
  import Bank from './parts/Bank.svelte';
  import Book from './parts/Book.svelte';
  import Clock from './parts/Clock.svelte';
  import { headline } from './parts/news';
  import PendingList from './parts/PendingList.svelte';
  import { publicTexts } from './parts/texts';
  import Settings from './Settings.svelte';

  const live = useGame();
  const sender = useSender();
  const input = new MoveInput(live, sender);
  const { open, close: onclose } = input.sheets;
  const game = $derived(live.state);
  let tab = $state<'Log' | 'Rules'>('Log');
</script>

<main class={{ crowded: game.standings.length > 10 }}>
  <header class="row">
    <h1 class="one-line">{live.view.title}</h1>
    <Clock />
    <div class="controls">
      {#if game.status === 'setup'}
        <button class="gold" onclick={() => sender.send({ type: 'start' })}>Start</button>
      {:else}
        <button
          class={{ gold: game.clock.paused }}
          disabled={game.status !== 'playing'}
          onclick={() => sender.send({ type: game.clock.paused ? 'resume' : 'pause' })}
        >
          {game.clock.paused ? 'Resume' : 'Pause'}
        </button>
      {/if}
      <UndoButton />
      <button disabled={game.status !== 'playing'} onclick={() => open({ is: 'dice' })}> Dice </button>
      <button onclick={() => open({ is: 'sanction' })}> Sanction </button>
      <MicrophoneButton />
      <BlankButton />
      <button onclick={() => open({ is: 'redact' })}> Redact </button>
      <button onclick={() => open({ is: 'settings' })}> Options </button>
      <button disabled={game.status !== 'playing'} onclick={() => open({ is: 'finish' })}> Finish </button>
    </div>
  </header>

  <ul class="tiles" aria-label="Players">
    {#each seated(game) as [id] (id)}<Tile {input} {id} />{/each}
  </ul>

  <div class="floor"><MoveMap {input} /></div>

  <section class="pending scrolls" aria-label="Docket">
    <PendingList {input} presiding>
      <div class="panel stack">
        <b>{headline(game).text}.</b>
        <p class="quiet">When a player speaks a rule, hold their Propose. The countdown starts as you let go.</p>
        <Bank />
      </div>
    </PendingList>
  </section>

  <section class="record stack" aria-label="Record">
    <Tabs names={['Log', 'Rules']} bind:chosen={tab} counts={{ Rules: game.desk?.unworded.length }} />
    <div class="scrolls">
      {#if tab === 'Log'}
        <Log />
      {:else}
        <Book rules={laws(game)}>
          {#snippet actions(rule: Law)}
            {#if 'player' in rule}<button
                aria-label="Tweak rule {rule.number}"
                onclick={() => open({ is: 'rule', player: rule.player, number: rule.number })}
              >
                Tweak
              </button>{/if}
            {#if rule.status === 'adopted'}
              <button
                aria-label="Strike rule {rule.number}"
                onclick={() => sender.send({ type: 'strike', rule: rule.number })}
              >
                Strike
              </button>
            {/if}
          {/snippet}
        </Book>
      {/if}
    </div>
  </section>

  {#each input.sheets.shown as sheet (sheet)}
    {#if sheet.is === 'challenge'}
      <ChallengeSheet player={sheet.player} {onclose} />
    {:else if sheet.is === 'dice'}
      <CallSheet />
    {:else if sheet.is === 'sanction'}
      <SanctionSheet />
    {:else if sheet.is === 'finish'}
      <FinishSheet {onclose} />
    {:else if sheet.is === 'redact'}
      <RedactSheet texts={publicTexts(game)} {onclose} />
    {:else if sheet.is === 'settings'}
      <Sheet title="Players and options" {onclose}><Settings /></Sheet>
    {/if}
  {/each}
</main>

<style>
  /* Held upright, the tiles are at the bottom, under the thumbs. On a phone the page scrolls. */
  main {
    display: grid;
    grid-template: 'header' auto 'pending' 9rem 'tiles' auto 'floor' 36rem 'record' 20rem / 1fr;
    gap: 0.45rem;
    padding: 0.45rem;
  }
  header {
    grid-area: header;
    gap: 0.2rem 0.7rem;
  }
  h1 {
    flex: 1 1 0;
    font-size: 1.1rem;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  .controls > :global(button) {
    flex: 1 0 auto;
    padding-inline: 0.6rem;
  }
  .tiles {
    grid-area: tiles;
    display: grid;
    grid-template-columns: 1fr 1fr;
    grid-auto-rows: minmax(0, 8.5rem);
    gap: 0.3rem;
    min-height: 0;
  }
  .floor {
    grid-area: floor;
    display: flex;
    min-height: 0;
  }
  .pending {
    grid-area: pending;
  }
  .record {
    grid-area: record;
    gap: 0.2rem;
    min-height: 0;
    font-size: 0.92rem;
  }
  @media (min-width: 700px) {
    main {
      --tiles: 20.5rem;
      --sheet-inset: 3.4rem 0 calc(var(--tiles) + 0.6rem);
      grid-template:
        'header header' auto 'floor floor' 1fr 'pending record' 12.5rem 'tiles tiles' var(--tiles)
        / 1.2fr 1fr;
      height: 100dvh;
    }
    .tiles {
      grid-template-columns: repeat(4, 1fr);
      grid-auto-rows: minmax(0, 1fr);
      --name-height: 1.5rem;
    }
    .crowded {
      --tiles: 24.5rem;
    }
  }
  @media (min-width: 700px) and (orientation: landscape) {
    main {
      --tiles: clamp(19rem, 30vw, 26rem);
      --sheet-inset: 3.4rem 0 0 calc(var(--tiles) + 0.6rem);
      grid-template:
        'header header header' auto 'tiles floor floor' 1fr 'tiles pending record' min(13.5rem, 27dvh)
        / var(--tiles) 1.2fr 1fr;
    }
    .tiles {
      grid-template-columns: 1fr 1fr;
      grid-auto-rows: minmax(0, 8.5rem);
      --name-height: 2.1rem;
    }
    .crowded {
      --tiles: 27rem;
    }
    .crowded .tiles {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
