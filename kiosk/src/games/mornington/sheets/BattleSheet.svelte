<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import type { Battle, Force, Forces, OneOffBonus, Stance } from '../../../api/generated';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import InvokeButton from '../effects/InvokeButton.svelte';
  import { labelOf, lawOf, legalFor, noUnits, sizeOf, useGame, useSender } from '../game';
  import ForceEditor from '../parts/ForceEditor.svelte';
  import { BattleSum } from './battle-sum.svelte';
  import { outlook, whyGone } from './battle-words';
  import BattleSide from './BattleSide.svelte';
  import { useSheets, type OpenBattle } from './sheets.svelte';

  interface Props {
    sheet: OpenBattle;
    /** For an official, when the floor shows that there was no battle: the player just walked in. */
    onwalk: () => void;
  }

  const { sheet, onwalk }: Props = $props();
  const { player, from, to, enemy, holder, request } = untrack(() => sheet);
  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const lone = { units: { ...noUnits, infantry: 1 }, support: 0 };
  const draft = new Draft<{ forces: Forces; bonus: OneOffBonus }>(
    JSON.stringify(['battle', player, to, enemy, request?.asked_at]),
    () => ({
      forces: request?.forces ?? { attacker: lone, defender: lone },
      bonus: { side: 'attacker', amount: 0, reason: '' },
    }),
  );
  sheets.keepOpenFor(draft);
  const bonus = $derived(draft.value.bonus);
  const forces = $derived(live.state.options.tracking === 'holders' ? draft.value.forces : undefined);
  const command = $derived({
    type: 'battle' as const,
    player,
    from,
    to,
    forces: $state.snapshot(forces),
    bonus: bonus.amount ? { ...bonus, reason: bonus.reason.trim() || 'The Adjudicator’s favour' } : undefined,
  });
  const isReady = $derived(!forces || (sizeOf(forces.attacker.units) > 0 && sizeOf(forces.defender.units) > 0));
  // The floor changes as this device's own battle is fought, and it may not yet show taps that are ahead of this one.
  const isWaiting = $derived(sender.outbox.isSending || !live.connected);
  const gone = $derived(isWaiting ? undefined : whyGone(live.state, sheet));
  const sum = new BattleSum(sender, () => (isReady && !gone ? command : undefined));
  const title = $derived(`The battle for ${labelOf(live.state, to)}`);

  /** There is only one of each invented unit, so the side that is given it takes it from the other. */
  function muster(stance: Stance, units: Force): void {
    const { attacker, defender } = draft.value.forces;
    const [own, other] = stance === 'attacker' ? [attacker, defender] : [defender, attacker];
    own.units = units;
    other.units.invented &&= other.units.invented.filter((unit) => !units.invented?.includes(unit));
  }

  function confirm(battle: Battle | undefined): void {
    const expect = battle && { attack: battle.attack, defence: battle.defence };
    const territories = { [from]: { holder }, [to]: { holder: enemy } };
    const saw = { territories, requests: request && [{ from, to, asked_at: request.asked_at }] };
    void sender.enter({ ...command, expect }, { draft, saw, words: title });
  }

  function walk(): void {
    sheets.askIfLast(to, player, 'They moved in', () => {
      onwalk();
      dismiss();
    });
  }

  function dismiss(): void {
    draft.discard();
    sheets.close();
  }
</script>

{#snippet side(stance: Stance, player: string, territory: string, strength: number | undefined)}
  {#snippet steppers()}
    {const own = $derived(draft.value.forces[stance])}
    <ForceEditor force={own.units} onchange={(units: Force) => muster(stance, units)} />
    <Stepper label="Support" value={own.support} onchange={(support: number) => (own.support = support)} />
  {/snippet}
  <BattleSide
    {player}
    {territory}
    {strength}
    side={sum.latest?.[stance]}
    isStale={!sum.current}
    steppers={forces && steppers}
  />
{/snippet}

<Sheet {title} onclose={gone ? dismiss : sheets.close}>
  {#if gone}
    <p role="status"><b>{gone}</b></p>
    <button onclick={dismiss}>Back to the floor</button>
  {:else}
    <div class="sides">
      {@render side('attacker', player, from, sum.latest?.attack)}
      {@render side('defender', enemy, to, sum.latest?.defence)}
    </div>
    {#if sum.latest?.invocable.flat().length}<div class="sides">
        {#each [player, enemy] as who, place (place)}
          <div class="stack">
            {const rules = $derived(sender.isOfficial || place === 0 ? sum.latest?.invocable[place] : [])}
            {#each rules as rule (rule)}
              <InvokeButton {rule} player={who} />
            {/each}
          </div>
        {/each}
      </div>{/if}
    {#each sum.latest?.reminders ?? [] as rule (rule)}
      <p class="fault"><b>Mind rule {rule}.</b> {lawOf(live.state, rule)?.effect_text}</p>
    {/each}
    {#if sender.presides}
      <div class="row">
        <Stepper label="Bonus" min={-99} value={bonus.amount} onchange={(amount: number) => (bonus.amount = amount)} />
        <select class="grow" aria-label="Who gets the bonus" bind:value={bonus.side}>
          <option value="attacker">to the attacker</option>
          <option value="defender">to the defender</option>
        </select>
        <input
          class="grow"
          aria-label="Reason for the bonus"
          placeholder="Reason"
          maxlength="120"
          bind:value={bonus.reason}
        />
      </div>
    {/if}
    <p role="status" class="outlook">
      {#if !isReady}
        <b>Each side needs a unit.</b>
      {:else if sum.current}
        <b>{outlook(live.state, sum.current)}</b> <span class="fault">{sum.change}</span>
      {:else if sum.refusal}
        <span class="fault">{sum.refusal}</span>
        <!-- A ban may be one that an invocation lifts. -->
        {#each legalFor(live.state, player)?.invokes ?? [] as rule (rule)}
          <InvokeButton {rule} {player} />
        {/each}
      {:else}
        <span class="quiet">{live.connected ? 'Doing the sum…' : 'There is no sum until the hub is back.'}</span>
      {/if}
    </p>
    <DraftStatus {draft} />
    <div class="row">
      {#if sender.isOfficial && !request}<button class="grow" onclick={walk}>No battle: they moved in</button>{/if}
      <button
        class="gold grow"
        disabled={!isReady || (!sum.current && live.connected)}
        onclick={() => confirm(sum.current)}
      >
        {sender.isOfficial ? 'Confirm the battle' : 'Declare battle'}
      </button>
    </div>
  {/if}
</Sheet>

<style>
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  .outlook {
    min-height: 2.6em;
    line-height: 1.3;
  }
  .gold {
    min-width: 9rem;
  }
</style>
