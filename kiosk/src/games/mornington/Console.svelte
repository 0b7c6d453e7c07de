<script lang="ts">
  import { Draft } from '../../api/draft.svelte';
  import { seated } from '../../api/players';
  import Icon from '../../ui/Icon.svelte';
  import { Keys } from '../../ui/keys/keys.svelte';
  import Log from '../../ui/Log.svelte';
  import RedactSheet from '../../ui/RedactSheet.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import CallSheet from './console/CallSheet.svelte';
  import ChallengeSheet from './console/ChallengeSheet.svelte';
  import FinishSheet from './console/FinishSheet.svelte';
  import { KeyActions } from './console/key-actions.svelte';
  import PlayerButtons from './console/PlayerButtons.svelte';
  import PlayerChip from './console/PlayerChip.svelte';
  import ProposeButton from './console/ProposeButton.svelte';
  import SanctionSheet from './console/SanctionSheet.svelte';
  import Tools from './console/Tools.svelte';
  import VetoButton from './console/VetoButton.svelte';
  import FloorSheets from './floor/FloorSheets.svelte';
  import { MoveInput } from './floor/move-input.svelte';
  import MoveMap from './floor/MoveMap.svelte';
  import { laws, useGame, useSender, type Law } from './game';
  import Book from './parts/Book.svelte';
  import Clock from './parts/Clock.svelte';
  import { headline } from './parts/news';
  import PendingList from './parts/PendingList.svelte';
  import { publicTexts } from './parts/texts';
  import Settings from './Settings.svelte';

  const TABS = ['Now', 'Map', 'Log', 'Rules', 'More'] as const;

  const live = useGame();
  const sender = useSender();
  const input = new MoveInput(live, sender);
  const { open, close: onclose } = input.sheets;
  const game = $derived(live.state);
  const tab = new Draft<(typeof TABS)[number]>('tab', () => 'Now');
  const actions = new KeyActions(sender);
  const keys = new Keys(actions.list);
</script>

<main class={{ crowded: game.standings.length > 10, now: tab.value === 'Now' }}>
  <header class="strip">
    <h1 class="one-line">{live.view.title}</h1>
    {#if live.hall?.microphone}<b class="fault"><Icon name="microphone" label="The microphone is on" /></b>{/if}
    <Clock />
    <nav><Tabs names={TABS} bind:chosen={tab.value} counts={{ Rules: game.desk?.unworded.length }} /></nav>
  </header>

  <section class="propose stack">
    <PlayerButtons title="Propose" hint="hold while they speak" chosen={actions.chosen}>
      {#snippet button(id: string)}<ProposeButton {id} bind:this={actions.proposers[id]} />{/snippet}
    </PlayerButtons>
  </section>

  <div class="middle stack">
    {#if tab.value === 'Map'}
      <ul class="players" aria-label="Players">
        {#each seated(game) as [id] (id)}<li><PlayerChip {input} {id} /></li>{/each}
      </ul>
      <MoveMap {input} />
    {:else if tab.value === 'Log'}
      <div class="grow scrolls"><Log /></div>
    {:else if tab.value === 'Rules'}
      <div class="grow scrolls">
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
      </div>
    {/if}
    <Tools {keys} isShown={tab.value === 'More'} />
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <section class="docket scrolls" aria-label="Docket" tabindex="0">
      <PendingList {input} presiding>
        <div class="idle stack centred">
          <p class="display">Nothing is waiting</p>
          <b>{headline(game).text}.</b>
          <p class="quiet">{live.view.feed.at(-1)?.text}</p>
        </div>
      </PendingList>
    </section>
    {#if tab.value !== 'Map'}<FloorSheets {input} />{/if}
  </div>

  <section class="veto stack">
    <PlayerButtons title="Veto" hint="a pepper by hand" chosen={actions.chosen}>
      {#snippet button(id: string)}<VetoButton {id} bind:this={actions.vetoers[id]} />{/snippet}
    </PlayerButtons>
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
  /* The docket always stands between Propose and Veto, so that no slip of a finger turns one into the other. */
  main {
    --across: 3;
    --tallest: var(--touch);
    --name-size: 0.9rem;
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: 100dvh;
    min-height: 34rem;
    padding: 0.4rem;
  }
  .crowded {
    --across: 4;
    --name-size: 0.8rem;
  }
  header {
    grid-area: header;
    gap: 0.5rem;
  }
  h1 {
    flex: 1 1 0;
    font-size: 1.1rem;
  }
  nav {
    flex: 0 1 26rem;
  }
  .propose,
  .veto {
    flex: none;
    gap: 0.15rem;
  }
  .propose {
    grid-area: propose;
  }
  .veto {
    --heading: var(--pepper-light);
    grid-area: veto;
  }
  .middle {
    grid-area: middle;
    flex: 1;
    gap: 0.3rem;
    min-height: 0;
  }
  .players {
    display: grid;
    flex: none;
    grid-auto-flow: column;
    grid-auto-columns: minmax(8rem, 1fr);
    gap: 0.2rem;
    overflow: auto hidden;
  }
  /* Beside anything else its height is fixed, so that nothing moves under a finger. */
  .docket {
    position: relative;
    flex: 0 0 8.2rem;
    border-radius: var(--round);
    background: #0b041066;
  }
  .now .docket {
    flex: 1 1 0;
  }
  .idle {
    gap: 0.2rem;
    padding: 1.2em 0.6rem 0;
  }
  .idle .display {
    font-size: 1.3em;
  }
  @media (max-width: 699px) {
    h1 {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
    nav {
      flex: 1;
      font-size: 0.9rem;
    }
    nav :global(button) {
      padding-inline: 0.15rem;
    }
    main:not(.now) :is(.propose, .veto),
    main:has(:global(.dock)) .propose,
    main:not(.now):has(:global(.dock)) :is(.docket, .players) {
      display: none;
    }
  }
  @media (min-width: 700px) {
    main {
      --across: 4;
      --tallest: 3.6rem;
      --name-size: 1.15rem;
      --rows: 3;
      --sheet-inset: 3.4rem 0 calc(var(--rows) * (var(--tallest) + 0.25rem) + 2rem);
      gap: 0.7rem;
    }
    .crowded {
      --rows: 4;
      --name-size: 1.05rem;
    }
    main:not(.now) {
      --hint: none;
      --tallest: var(--touch);
      --name-size: 0.95rem;
    }
    .now .docket {
      --answer-height: 3.6rem;
      font-size: 1.45rem;
    }
    .now:not(.crowded) {
      --marks: row;
    }
  }
  @media (min-width: 700px) and (min-height: 780px) {
    .players {
      grid-template-rows: auto auto;
      grid-auto-columns: minmax(6.4rem, 1fr);
    }
    .now:not(.crowded) .docket {
      font-size: 1.7rem;
    }
  }
  @media (min-width: 700px) and (orientation: landscape) {
    main,
    main:not(.now) {
      --across: 1;
      --tallest: 5rem;
      --side: 15rem;
      --sheet-inset: 3.4rem calc(var(--side) + 0.6rem) 0 0;
      display: grid;
      grid-template: 'header header header' auto 'propose middle veto' minmax(0, 1fr) / var(--side) 1fr var(--side);
      gap: 0.4rem 0.9rem;
    }
    main.crowded {
      --across: 2;
      --side: min(19rem, 27vw);
    }
    main:not(.now) {
      --side: 9rem;
      column-gap: 0.5rem;
    }
    main.crowded:not(.now) {
      --side: 13rem;
      --name-size: 0.8rem;
    }
  }
</style>
