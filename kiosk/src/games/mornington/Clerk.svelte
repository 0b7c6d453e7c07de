<script lang="ts">
  import { Draft } from '../../api/draft.svelte';
  import type { RuleView, ScribeList } from '../../api/generated';
  import { Polled } from '../../api/polled.svelte';
  import { keepFocus } from '../../ui/focus';
  import Log from '../../ui/Log.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import MicrophoneButton from '../../ui/speech/MicrophoneButton.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Census from './clerk/Census.svelte';
  import Crew from './clerk/Crew.svelte';
  import Suggestion from './effects/Suggestion.svelte';
  import FloorSheets from './floor/FloorSheets.svelte';
  import { MoveInput } from './floor/move-input.svelte';
  import MoveMap from './floor/MoveMap.svelte';
  import { suggested, useGame, useSender } from './game';
  import Book from './parts/Book.svelte';
  import PendingList from './parts/PendingList.svelte';
  import PlayerPicker from './parts/PlayerPicker.svelte';

  const live = useGame();
  const input = new MoveInput(live, useSender());
  const game = $derived(live.state);
  // A census takes a while, so the tab outlasts the page.
  const tab = new Draft<'Moves' | 'Census' | 'Rules' | 'Log' | 'Crew'>('tab', () => 'Moves');
  let isProposing = $state(false);
  const scribes = new Polled<ScribeList>(`/games/${live.id}/scribes`, live.pass?.token, 4000);
  const lapsed = $derived(
    scribes.value?.scribes.filter(({ state }) => state === 'quiet' || state === 'offline').length,
  );
  const unworded = $derived(game.desk?.unworded ?? []);
  const doubts = $derived((game.desk?.doubtful_territories.length ?? 0) + (game.desk?.doubtful_purses.length ?? 0));

  $effect(keepFocus);
</script>

{#snippet write(rule: RuleView)}
  <button
    class={{ gold: unworded.includes(rule.number) }}
    aria-label="Write down rule {rule.number}"
    onclick={() => input.sheets.open({ is: 'rule', player: rule.player, number: rule.number })}
  >
    Write
  </button>
{/snippet}

<main>
  <h1 class="unseen">Clerk: {live.view.title}</h1>
  <header class="strip">
    <div class="grow">
      <Tabs
        names={['Moves', 'Census', 'Rules', 'Log', 'Crew']}
        bind:chosen={tab.value}
        counts={{ Census: doubts, Rules: unworded.length + suggested(game).length, Crew: lapsed }}
      />
    </div>
    <MicrophoneButton isSmall />
  </header>

  {#if tab.value === 'Moves'}
    <div class="pending scrolls">
      <PendingList {input}>
        <p class="idle strip quiet">{live.view.feed.at(-1)?.text ?? 'The game has not started.'}</p>
      </PendingList>
    </div>
    <MoveMap {input} />
  {:else if tab.value === 'Census'}
    <Census {input} />
  {:else}
    <div class="scrolls">
      {#if tab.value === 'Crew'}
        <Crew {scribes} />
      {:else if tab.value === 'Rules'}
        <button onclick={() => (isProposing = true)}>Open a rule that was spoken</button>
        {#each suggested(game) as rule (rule.number)}<div class="panel"><Suggestion {rule} /></div>{/each}
        <h2>Waiting for their words</h2>
        <Book
          rules={game.rules.filter(({ number }) => unworded.includes(number))}
          actions={write}
          empty="Every rule has its words."
        />
        <h2>Written down</h2>
        <Book rules={game.rules.filter(({ number }) => !unworded.includes(number))} actions={write} empty="None yet." />
      {:else}
        <Log />
      {/if}
    </div>
    <FloorSheets {input} />
  {/if}

  {#if isProposing}
    <Sheet title="Who spoke it?" onclose={() => (isProposing = false)}>
      <PlayerPicker
        label="Its proposer"
        chosen={[]}
        onpick={async (player: string) => (isProposing = !(await input.sender.send({ type: 'propose', player })))}
      />
    </Sheet>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    max-width: 64rem;
    height: 100dvh;
    min-height: 32rem;
    margin: auto;
    padding: 0.5rem;
  }
  header {
    gap: 0.25rem;
  }
  /* Five tabs and their counts fit a phone of 320 px. */
  @media (max-width: 420px) {
    header :global(button) {
      gap: 0.15em;
      padding-inline: 0.25rem;
      font-size: 0.88rem;
    }
  }
  h2,
  .panel {
    margin-top: 0.8rem;
  }
  .pending {
    flex: none;
    height: 3.5rem;
  }
  main:has(:global(.dock)) .pending:has(.idle) {
    display: none;
  }
  .idle {
    height: 3.4rem;
    overflow: hidden;
    font-size: 0.9rem;
    line-height: 1.12;
  }
</style>
