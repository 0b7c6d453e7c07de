<script lang="ts">
  import type { Amendable, Force } from '../../../api/generated';
  import { Optimistic } from '../../../api/optimistic.svelte';
  import { counted } from '../../../api/words';
  import Badge from '../../../ui/Badge.svelte';
  import { exactForce, labelOf, legalFor, playerOf, sizeOf } from '../game';
  import ForceEditor from '../parts/ForceEditor.svelte';
  import { holderOf } from './holders';
  import type { MoveInput } from './move-input.svelte';

  /** The bar with no territory in hand: whatever could be added to the latest entry, or else how to begin. */
  const { input }: { input: MoveInput } = $props();
  const { live, sender, player } = $derived(input);
  const game = $derived(live.state);
  // While a later move is on its way, the hub's latest is not the one that the user means.
  const isMoving = $derived(
    sender.outbox.taps.some(({ fate, command }) => fate === 'sending' && 'type' in command && command.type === 'move'),
  );
  const move = $derived(isMoving ? undefined : legalFor(game, input.lastMover)?.amend);
  const moveKey = $derived([input.lastMover, move?.from, move?.to].join());
  const took = new Optimistic(() => move?.took);
  /** On the way to another force, the pad may pass through none at all, which the hub would refuse. */
  let nothing = $state.raw<{ key: string; force: Force }>();
  const latest = $derived(sender.outbox.isSending ? undefined : input.own.latest?.seq);
  const clash = $derived(game.desk?.clashes.find(({ seq }) => seq === latest));
  const step = $derived(input.lastStep?.seq === latest ? input.lastStep : undefined);
  const [casualty] = $derived(
    Object.entries(legalFor(game, live.pass?.grant.seat)?.from ?? {}).filter(
      ([, { casualties }]) => casualties.length > 0,
    ),
  );
  const hint = $derived.by(() => {
    if (game.status === 'setup')
      return sender.isOfficial ? 'Tap a territory to set its terrain or its count.' : 'The game has not started.';
    if (!sender.isOfficial && (game.status === 'finished' || game.players[player ?? '']?.out))
      return 'Wait for the Adjudicator’s word.';
    if (casualty) return `To choose another casualty, tap ${labelOf(game, casualty[0])}.`;
    if (input.followsUnits) return 'Stroke from where a move starts to where it ends, or tap one and then the other.';
    return 'Stroke from held land across whatever is taken, or from a winner onto the loser.';
  });

  function amend({ from, to }: Amendable, units: Force): void {
    const player = input.lastMover ?? '';
    const words = `The move to ${labelOf(game, to)} took ${counted(sizeOf(units), 'unit')}`;
    const isSame = JSON.stringify(exactForce(units)) === JSON.stringify(took.value && exactForce(took.value));
    nothing = sizeOf(units) === 0 ? { key: moveKey, force: units } : undefined;
    if (nothing || isSame) return;
    void took.change(units, (was) => {
      const saw = { legal: { [player]: { amend: { from, to, took: was && exactForce(was) } } } };
      return sender.enter({ type: 'amend', player, units }, { saw, words });
    });
  }
</script>

{#if move && !casualty}
  {const force = $derived(nothing?.key === moveKey ? nothing.force : (took.value ?? move.took))}
  <div class="both" role="group" aria-label="{labelOf(game, move.from)} to {labelOf(game, move.to)} took">
    {#key moveKey}
      <ForceEditor
        {force}
        among={move.available}
        mayExceed={sender.isOfficial}
        onchange={(it: Force) => amend(move, it)}
      />
    {/key}
  </div>
{:else}
  {const isInHand = $derived(sender.isOfficial && player !== undefined)}
  {const mayHaveLeft = $derived(step && holderOf(sender, step.from) === step.player)}
  <div class={['line', { both: !clash && !mayHaveLeft }]}>
    {#if isInHand && player !== undefined}
      <span class="arms"><Badge player={playerOf(game, player)} bare /></span>
      <p class="grow quiet">Tap each territory that they take.</p>
      <button onclick={() => input.drop()}>Done</button>
    {:else}
      <p class="grow quiet hint">{hint}</p>
    {/if}
  </div>
  {#if clash}
    <button onclick={() => input.sheets.open({ is: 'forces', battle: clash })}>Add that battle’s forces</button>
  {:else if step && mayHaveLeft}
    <button onclick={() => input.commands.leave(step.player, step.from)}>
      And left {labelOf(game, step.from)} empty
    </button>
  {/if}
{/if}

<style>
  .arms {
    flex: none;
    font-size: 1.4rem;
  }
  .hint {
    text-align: center;
    text-wrap: balance;
  }
</style>
