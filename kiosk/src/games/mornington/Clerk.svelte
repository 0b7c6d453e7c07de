<script lang="ts">
  import { Draft } from '../../api/draft.svelte';
  import type { RuleView } from '../../api/generated';
  import { seated } from '../../api/players';
  import { recall, remember } from '../../api/storage';
  import Badge from '../../ui/Badge.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import Log from '../../ui/Log.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import MicrophoneButton from '../../ui/speech/MicrophoneButton.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { toggled } from '../../ui/toggled';
  import Census from './clerk/Census.svelte';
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
  const tab = new Draft<'Moves' | 'Census' | 'Rules' | 'Log'>('tab', () => 'Moves');
  let isChoosing = $state(false);
  let isProposing = $state(false);
  /** The players whom this clerk follows. None means all. */
  let charges = $state.raw(recall<string[]>(`charges ${live.id}`, []));
  const follows = (id: string): boolean => charges.length === 0 || charges.includes(id);
  const others = $derived(
    Object.entries(game.territories).filter(([, { holder }]) => holder !== null && !follows(holder)),
  );
  const unworded = $derived(game.desk?.unworded ?? []);
  const doubts = $derived((game.desk?.doubtful_territories.length ?? 0) + (game.desk?.doubtful_purses.length ?? 0));

  function toggle(id: string): void {
    charges = toggled(charges, id);
    remember(`charges ${live.id}`, charges);
  }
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
        names={['Moves', 'Census', 'Rules', 'Log']}
        bind:chosen={tab.value}
        counts={{ Census: doubts, Rules: unworded.length + suggested(game).length }}
      />
    </div>
    <MicrophoneButton isSmall />
  </header>

  {#if tab.value === 'Moves'}
    <div class="pending scrolls">
      <PendingList {input}>
        <div class="idle strip">
          <p class="grow quiet">{live.view.feed.at(-1)?.text ?? 'The game has not started.'}</p>
          <button onclick={() => (isChoosing = true)}>
            {charges.length ? `${charges.length} of ${game.standings.length}` : 'All'} players
          </button>
        </div>
      </PendingList>
    </div>
    <MoveMap {input} under={Object.fromEntries(others.map(([id]) => [id, 'dimmed']))} />
    {#if game.options.tracking === 'holders'}
      <div class="brushes" role="group" aria-label="Whose territories">
        {#each seated(game).filter(([id]) => follows(id)) as [id, player] (id)}
          <button
            aria-pressed={input.player === id}
            aria-label="Enter for {player.name}"
            onclick={() => input.choose(id)}
          >
            <Badge {player} bare /><Fitted text={player.name} />
          </button>
        {/each}
      </div>
    {/if}
  {:else}
    <div class="scrolls">
      {#if tab.value === 'Census'}
        <Census {input} />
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
  {/if}

  <FloorSheets {input} />
  {#if isProposing}
    <Sheet title="Who spoke it?" onclose={() => (isProposing = false)}>
      <PlayerPicker
        label="Its proposer"
        chosen={[]}
        onpick={async (player: string) => (isProposing = !(await input.sender.send({ type: 'propose', player })))}
      />
    </Sheet>
  {/if}
  {#if isChoosing}
    <Sheet title="Whom do you follow?" onclose={() => (isChoosing = false)}>
      <p class="quiet">The others fade on your map. Choose nobody to follow them all.</p>
      <PlayerPicker label="Your players" chosen={charges} onpick={toggle} />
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
  h2,
  .panel {
    margin-top: 0.8rem;
  }
  .pending {
    flex: none;
    height: 3.5rem;
  }
  .idle {
    gap: 0.4rem;
    height: 3.4rem;
    overflow: hidden;
    font-size: 0.9rem;
    line-height: 1.12;
  }
  .brushes {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(5.1rem, 1fr));
    gap: 0.2rem;
  }
  .brushes button {
    display: grid;
    grid-template: 100% / auto 1fr;
    height: var(--touch);
    gap: 0.2rem;
    text-align: left;
    padding: 0 0.25rem;
    font-size: 0.8rem;
  }
  .brushes :global(svg) {
    font-size: 1rem;
  }
</style>
