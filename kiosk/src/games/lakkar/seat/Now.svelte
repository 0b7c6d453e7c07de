<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LakkarCommand, StoryThread } from '../../../api/generated';
  import Feed from '../../../ui/Feed.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import TakeBack from '../../../ui/TakeBack.svelte';
  import { MODERATOR, useGame } from '../game';
  import Opposition from '../moderator/Opposition.svelte';
  import Order from '../parts/Order.svelte';
  import Situation from '../parts/Situation.svelte';
  import Threads from '../parts/Threads.svelte';
  import Token from '../parts/Token.svelte';
  import { useSender } from '../sender';
  import Ballot from './Ballot.svelte';
  import CallSheet from './CallSheet.svelte';
  import CastSheet from './CastSheet.svelte';
  import { labelOf } from './labels';
  import TokenButton from './TokenButton.svelte';

  /** The moves that have a place of their own. */
  const PLACED = ['settle', 'spend', 'benny', 'oppose', 'resume'];
  const draws = { green: 'Two cards', yellow: 'One card', red: 'One card, and the best match goes' };

  /** The scene, and whatever the hub offers one participant. */
  const { who, children }: { who: string; children?: Snippet } = $props();
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const offers = $derived(game.offers[who]);
  const moves = $derived(offers?.moves ?? []);
  const verdicts = $derived(moves.filter((move) => move.type === 'settle'));
  const spends = $derived(moves.filter((move) => move.type === 'spend'));
  const boons = $derived(moves.filter((move) => move.type === 'benny'));
  const others = $derived(moves.filter((move) => !PLACED.includes(move.type)));
  let sheet = $state<'call' | 'cast' | 'benny'>();
  let goesOn = $state(false);

  const isOffered = $derived({
    call: offers?.call,
    cast: offers?.recast === true || !!offers?.petitioners.length,
    benny: boons.length > 0,
  });

  // A sheet closes when its moment has passed, but waits out a pause.
  $effect(() => {
    if (sheet && !isOffered[sheet] && !game.paused) sheet = undefined;
  });

  function onclose(): void {
    sheet = undefined;
  }

  async function play(move: LakkarCommand): Promise<void> {
    // In the list of unsent taps, a bare “Refused” would read as the hub's answer.
    const words =
      move.type === 'settle' ? `The petition is ${move.granted ? 'granted' : 'turned down'}` : labelOf(game, who, move);
    if (await sender.play(who, move, { words })) [sheet, goesOn] = [undefined, false];
  }

  const tieUp = ({ number, name }: StoryThread): Promise<boolean> =>
    sender.send({ type: 'tie-up', number }, { saw: { threads: [{ number, name }] }, words: `Tie up ${name}` });
</script>

{#snippet offer(move: LakkarCommand)}
  <button class={{ gold: move.type === 'count' || move.type === 'reveal' }} onclick={() => play(move)}>
    {labelOf(game, who, move)}
  </button>
{/snippet}

{#snippet tieUpButton(thread: StoryThread)}
  <button aria-label="Tie up {thread.name}" onclick={() => tieUp(thread)}>Tie up</button>
{/snippet}

<Situation />
{#if game.players[who]?.away}<p class="panel">
    Marked as away, and out of play until the moderator says otherwise.
  </p>{/if}
{@render children?.()}
{#if offers?.call}<button class="gold chief" onclick={() => (sheet = 'call')}>Call a scene</button>{/if}
{#if offers?.ballot.length}{#key offers.ballot.join()}<Ballot {who} candidates={offers.ballot} />{/key}{/if}
{#if verdicts.length > 0}
  <div class="even">
    {#each verdicts as move (move.granted)}
      <button class="gold chief" onclick={() => play({ ...move, go_on: goesOn })}>
        {labelOf(game, who, move)}
      </button>
    {/each}
  </div>
  <label class="tick quiet"><input type="checkbox" bind:checked={goesOn} /> The scene goes on afterwards</label>
{/if}
{#if who === MODERATOR && game.scene?.mode === 'procedural'}<Opposition {moves} />{/if}
{#if spends.length > 0}
  <p class="label">Spend a token, and say what you do</p>
  <div class="even">
    {#each spends as move (move.token)}
      <TokenButton token={move.token} means={draws[move.token]} onclick={() => play(move)} />
    {/each}
  </div>
{/if}
<div class="moves">
  {#each others as move (JSON.stringify(move))}{@render offer(move)}{/each}
  {#if offers && isOffered.cast}
    <button onclick={() => (sheet = 'cast')}>
      {!offers.recast ? 'Make a petition' : offers.petitioners.length > 0 ? 'Cast and petition' : 'Change the cast'}
    </button>
  {/if}
  {#if boons.length > 0}<button onclick={() => (sheet = 'benny')}><Token kind="benny" /> Spend a benny</button>{/if}
</div>
{#if !sender.isOfficial}<TakeBack />{/if}
<Threads actions={who === MODERATOR && game.phase !== 'over' ? tieUpButton : undefined} />
<Order />
<Feed limit={4} />

{#if sheet === 'call' && offers}
  <CallSheet {who} {offers} {onclose} />
{:else if sheet === 'cast' && offers && game.scene}
  <CastSheet {who} {offers} scene={game.scene} {onclose} />
{:else if sheet === 'benny'}
  <Sheet title="Spend a benny" {onclose}>
    {#each boons as move (JSON.stringify(move))}{@render offer(move)}{/each}
  </Sheet>
{/if}

<style>
  .chief {
    min-height: 3.4rem;
    font-size: 1.25rem;
  }
  .even,
  .moves {
    display: flex;
    gap: 0.5rem;
  }
  .even > :global(*) {
    flex: 1;
  }
  .moves {
    flex-wrap: wrap;
  }
  .moves > :global(*) {
    flex: 1 1 10rem;
  }
</style>
