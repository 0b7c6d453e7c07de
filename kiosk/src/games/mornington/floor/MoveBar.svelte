<script lang="ts">
  import type { Amendable, Force } from '../../../api/generated';
  import { notices } from '../../../api/notice.svelte';
  import { Optimistic } from '../../../api/optimistic.svelte';
  import { counted } from '../../../api/words';
  import Badge from '../../../ui/Badge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { exactForce, labelOf, legalFor, playerOf, sizeOf } from '../game';
  import ForceEditor from '../parts/ForceEditor.svelte';
  import type { MoveInput } from './move-input.svelte';
  import TerritoryActions from './TerritoryActions.svelte';

  const { input }: { input: MoveInput } = $props();
  const { live, sender } = $derived(input);
  const game = $derived(live.state);
  // While a later move is on its way, the hub's latest is not the one that the user means.
  const isMoving = $derived(
    sender.outbox.taps.some(({ fate, command }) => fate === 'sending' && 'type' in command && command.type === 'move'),
  );
  const latest = $derived(isMoving ? undefined : legalFor(game, input.lastMover)?.amend);
  const took = new Optimistic(() => latest?.took);
  const casualties = $derived(
    sender.isOfficial
      ? []
      : Object.entries(legalFor(game, input.player)?.from ?? {}).filter(([, sortie]) => sortie.casualties.length > 0),
  );
  const hint = $derived.by(() => {
    if (game.status === 'setup')
      return sender.isOfficial ? 'Tap a territory to set its terrain or its count.' : 'The game has not started.';
    if (!sender.isOfficial && (game.status === 'finished' || game.players[input.player ?? '']?.out))
      return 'Wait for the Adjudicator’s word.';
    if (casualties[0]) return `To choose another casualty, tap ${labelOf(game, casualties[0][0])}.`;
    if (input.followsUnits)
      return sender.isOfficial
        ? 'Tap where a move is from, then where to.'
        : 'Tap one of your territories, then where to.';
    if (!sender.isOfficial) return 'Tap a lit territory to take it, or a neighbour’s to attack.';
    return 'Tap a player, then the territories that they take.';
  });

  function amend({ from, to }: Amendable, units: Force): void {
    const player = input.lastMover ?? '';
    const words = `The move to ${labelOf(game, to)} took ${counted(sizeOf(units), 'unit')}`;
    if (sizeOf(units) === 0) return notices.show({ text: 'A move takes at least one unit.' });
    void took.change(units, (was) => {
      const saw = { legal: { [player]: { amend: { from, to, took: was && exactForce(was) } } } };
      return sender.enter({ type: 'amend', player, units }, { saw, words });
    });
  }
</script>

<!-- Its height never changes, so the map above it never moves under a finger. -->
<div class={['bar', { short: !input.followsUnits }]}>
  {#if input.from !== undefined}
    <div class="line"><TerritoryActions {input} at={input.from} /></div>
    {#if input.followsUnits}<div class="line">
        {#if input.player !== undefined}
          <ForceEditor
            force={input.units ?? { infantry: 1, cavalry: 0, artillery: 0 }}
            among={game.territories[input.from]?.units}
            mayExceed={sender.isOfficial}
            onchange={(units: Force) => (input.chosenUnits = units)}
          />
        {:else}<p class="quiet">The record has it empty. To move from here, say whose it is.</p>{/if}
      </div>{/if}
  {:else if latest}
    <div class="line">
      <p class="grow quiet">
        {#if casualties[0]}{hint}<br />{/if}
        <b>{labelOf(game, latest.from)} to {labelOf(game, latest.to)}</b> took:
      </p>
    </div>
    <div class="line">
      <ForceEditor
        force={took.value ?? latest.took}
        among={latest.available}
        mayExceed={sender.isOfficial}
        onchange={(units: Force) => amend(latest, units)}
      />
    </div>
  {:else if sender.isOfficial && !input.followsUnits && input.player !== undefined}
    <div class="line">
      <Badge player={playerOf(game, input.player)} bare />
      <p class="grow quiet">Tap each territory that they take, or a rival’s for a battle.</p>
      <button onclick={() => input.choose(undefined)}>Done</button>
    </div>
  {:else}
    <p class="hint quiet"><Icon name="territories" /> {hint}</p>
  {/if}
</div>

<style>
  .bar {
    display: grid;
    flex: none;
    grid-template-rows: var(--touch) var(--touch);
    gap: 0.25rem;
  }
  .short {
    grid-template-rows: var(--touch);
    font-size: 0.92rem;
  }
  .line > :global(.badge) {
    flex: none;
    font-size: 1.4rem;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    overflow: auto hidden;
    scrollbar-width: none;
    line-height: 1.1;
  }
  /* The map's turning button stands at the end of the first line. */
  .line:first-child,
  .hint {
    margin-right: var(--touch);
  }
  .line > :global(button) {
    flex: none;
    padding-inline: 0.35rem;
    font-size: 0.92rem;
    white-space: nowrap;
  }
  /* Three steppers fit a phone of 320 px. */
  .line > :global([role='group']) {
    min-width: 5.7rem;
  }
  .hint {
    grid-row: 1 / -1;
    align-self: center;
    padding-left: 0.4rem;
    text-align: center;
    text-wrap: balance;
  }
</style>
