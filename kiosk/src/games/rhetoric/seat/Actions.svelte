<script lang="ts">
  import type { Dice } from '../../../api/generated';
  import Die from '../../../ui/Die.svelte';
  import { shortcut } from '../../../ui/shortcut';
  import Coin from '../parts/Coin.svelte';
  import DiceSheet from './DiceSheet.svelte';
  import type { Seat } from './seat';

  type Throw = { type: 'beseek'; final?: boolean } | { type: 'roll' };

  /** Whatever a seat may do now that is not on a square or a card. */
  const { seat }: { seat: Seat } = $props();
  const game = $derived(seat.live.state);
  const offers = $derived(seat.offers);
  const draft = $derived(seat.drafts.of(seat.nextLine));
  /** An official's roll waits for nobody. */
  const mayRoll = $derived(offers.roll || (seat.sender.isOfficial && game.phase === 'caprice'));
  let pending = $state.raw<Throw>();

  function roll(command: Throw): void {
    if (game.options.real_dice) pending = command;
    else void seat.send(command);
  }

  function thrown(dice?: Dice): void {
    if (pending) void seat.send({ ...pending, ...(dice && { dice }) });
    pending = undefined;
  }
</script>

{#snippet dice(label: string, command: Throw, look: string)}
  <button class={look} onclick={() => roll(command)}>
    <span aria-hidden="true"><Die face={5} /></span>{label}
  </button>
{/snippet}

<div class="actions" role="group" aria-label="Your actions">
  {#if offers.move_on && game.stall}
    <button class="whole" onclick={() => seat.send({ type: 'move-on' })}>
      Move things on ({game.stall.votes.length} of {game.stall.needed} agree)
    </button>
  {/if}
  {#if offers.write && !draft.text.trim() && game.options.cards !== 'paper'}
    <button class="line" onclick={() => document.getElementById('line-editor')?.focus()}>Write a line</button>
  {:else if offers.write}
    <button class={['line', { gold: draft.text.trim() }]} onclick={() => seat.send({ type: 'write', ...draft })}>
      {#if draft.text.trim()}
        Play my line <small class="verse one-line">{draft.text}</small>
      {:else}
        Play a line on paper
      {/if}
    </button>
  {/if}
  {#if offers.beseek}{@render dice('Beseek', { type: 'beseek' }, '')}{/if}
  {#if offers.final}{@render dice('Final decision', { type: 'beseek', final: true }, 'red')}{/if}
  {#if offers.hold}<button class="gold" {@attach shortcut('H')} onclick={() => seat.send({ type: 'hold' })}>
      Hold firm
    </button>{/if}
  {#if mayRoll}{@render dice(offers.roll ? 'Roll again' : 'Roll now', { type: 'roll' }, offers.roll ? 'red' : '')}{/if}
  {#if offers.reward}
    <button onclick={() => seat.send({ type: 'reward', point: 'nature' })}><Coin currency="low" /> Take Nature</button>
    <button onclick={() => seat.send({ type: 'reward', point: 'artifice' })}>
      <Coin currency="high" /> Take Artifice
    </button>
  {/if}
</div>
{#if pending && (offers.beseek || mayRoll)}<DiceSheet onthrown={thrown} onclose={() => (pending = undefined)} />{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  button {
    flex: 1 1 0;
    min-height: 3.2rem;
    font-size: 1.1rem;
  }
  .whole {
    flex-basis: 100%;
    min-height: var(--touch);
    font-size: 1rem;
  }
  .line {
    flex-grow: 1.6;
    flex-direction: column;
    gap: 0;
  }
  small {
    max-width: 100%;
    font-size: 0.8rem;
  }
</style>
