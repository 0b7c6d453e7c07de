<script lang="ts">
  import type { Square } from '../../../api/generated';
  import { callAttention } from '../../../ui/attention';
  import Feed from '../../../ui/Feed.svelte';
  import Listen from '../../../ui/narration/Listen.svelte';
  import { useNarrator } from '../../../ui/narration/narrator.svelte';
  import { announcePrompts } from '../../../ui/narration/prompt.svelte';
  import OwnPremises from '../../../ui/OwnPremises.svelte';
  import TakeBack from '../../../ui/TakeBack.svelte';
  import { sceneName, useGame } from '../game';
  import { narration } from '../narration';
  import Anthology from '../parts/Anthology.svelte';
  import Board from '../parts/Board.svelte';
  import Court from '../parts/Court.svelte';
  import Fates from '../parts/Fates.svelte';
  import Matter from '../parts/Matter.svelte';
  import Purse from '../parts/Purse.svelte';
  import Throne from '../parts/Throne.svelte';
  import Actions from './Actions.svelte';
  import CharacterSheet from './CharacterSheet.svelte';
  import { openNotebook } from './drafts';
  import LineEditor from './LineEditor.svelte';
  import Mending from './Mending.svelte';
  import Objection from './Objection.svelte';
  import Opening from './Opening.svelte';
  import { Seat } from './seat';
  import SquareMoves from './SquareMoves.svelte';

  const NUDGE = 60;

  const live = useGame();
  const game = $derived(live.state);
  const seat = new Seat(live, live.pass?.grant.seat ?? '', openNotebook());
  const call = $derived(seat.call);
  const last = $derived(live.view.feed.at(-1));
  let mending = $state.raw<{ seat: Seat; line: number }>();
  // Once the game has gone on from it, the hub would refuse.
  const lastMove = $derived(live.latestNews);
  const mayTakeBack = $derived(lastMove !== undefined && seat.sender.undoable?.seq === lastMove.seq);

  // A player who is deep in an argument feels their turn come, and finds the board in view unless they are typing.
  $effect(() => {
    if (!call) return;
    callAttention(NUDGE);
    if (!document.activeElement?.matches('textarea, input')) scrollTo({ top: 0 });
  });

  announcePrompts(useNarrator(narration), () => {
    const until = seat.offers.hold && game.caprice?.until;
    return call ? { text: `${call}.`, countdown: until ? { until, to: 'forswear' } : undefined } : undefined;
  });

  function mend(line: number): void {
    mending = { seat, line };
  }
</script>

<main class="page">
  <h1 class="unseen">{live.view.title}</h1>
  <header>
    <Purse id={seat.id} />
    <Throne {call} isNarrated />
  </header>

  {#if game.status === 'finished'}
    <Fates />
    <Anthology first={seat.id} menders={{ [seat.id]: mend }} />
  {:else}
    {#if game.phase === 'opening'}<Matter />{/if}
    <Opening {seat} />
    {#if game.status === 'playing'}
      {#if game.phase !== 'opening'}
        <Board>{#snippet moves(square: Square)}<SquareMoves {seat} {square} />{/snippet}</Board>
      {/if}
      <Objection {seat} />
      <LineEditor {seat} />
      <CharacterSheet {seat} onmend={mend} />
    {/if}
    <OwnPremises />
    <h2 class="ruled">{sceneName(game)}</h2>
    <Court />
    <Feed limit={8} />
  {/if}
  <Listen {narration} />
  <a href="/rules/rhetoric">The rules</a>
</main>
<Mending bind:mending />

{#if game.status === 'playing'}
  <footer>
    <Actions {seat} />
    <div class="news row">
      {#if mayTakeBack}<div class="grow"><TakeBack /></div>{:else}<p class="grow">{last?.text}</p>{/if}
    </div>
  </footer>
{/if}

<style>
  main {
    max-width: 44rem;
    gap: 0.45rem;
    padding: 0.4rem 0.45rem 8rem;
  }
  header {
    display: grid;
    gap: 0.3rem;
    --portrait: 2.9em;
  }
  header > :global(.purse) {
    padding-inline: 0.2rem;
    font-size: 1.1rem;
  }
  h2 {
    margin-top: 0.5rem;
  }
  footer {
    position: fixed;
    inset: auto 0 0;
    padding: 0.35rem max(0.45rem, 50% - 21.5rem) max(0.35rem, env(safe-area-inset-bottom));
    border-top: 1px solid var(--gold-deep);
    background: var(--lacquer);
  }
  /* What has just happened gives way to what can be done. */
  footer:has(:global(.actions button)) .news:not(:has(:global(button))) {
    display: none;
  }
  .news {
    min-height: 3.2rem;
    line-height: 1.15;
  }
  .news p {
    max-height: 3.5em;
    overflow: hidden;
  }
</style>
