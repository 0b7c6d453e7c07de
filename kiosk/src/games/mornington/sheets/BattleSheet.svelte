<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import type { Battle, Forces, OneOffBonus } from '../../../api/generated';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import InvokeButton from '../effects/InvokeButton.svelte';
  import { labelOf, lawOf, legalFor, useGame, useSender } from '../game';
  import ForcesEditor, { hasBothSides, loneForces } from '../parts/ForcesEditor.svelte';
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
  const draft = new Draft<{ forces: Forces; bonus: OneOffBonus }>(
    JSON.stringify(['battle', player, to, enemy, request?.asked_at]),
    () => ({
      forces: request?.forces ?? loneForces(),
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
  const isReady = $derived(!forces || hasBothSides(forces));
  // The floor changes as this device's own battle is fought, and it may not yet show taps that are ahead of this one.
  const isWaiting = $derived(sender.outbox.isSending || !live.connected);
  const gone = $derived(isWaiting ? undefined : whyGone(live.state, sheet));
  const sum = new BattleSum(sender, () => (isReady && !gone ? command : undefined));
  const isStale = $derived(!sum.current);
  const title = $derived(`The battle for ${labelOf(live.state, to)}`);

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

<Sheet {title} onclose={gone ? dismiss : sheets.close}>
  {#if gone}
    <p role="status"><b>{gone}</b></p>
    <button onclick={dismiss}>Back to the floor</button>
  {:else}
    {#if forces}<ForcesEditor bind:forces={draft.value.forces} players={{ attacker: player, defender: enemy }} />{/if}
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
    <div class="sides">
      <BattleSide {player} territory={from} strength={sum.latest?.attack} side={sum.latest?.attacker} {isStale} />
      <BattleSide player={enemy} territory={to} strength={sum.latest?.defence} side={sum.latest?.defender} {isStale} />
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
    line-height: 1.3;
  }
  .gold {
    min-width: 9rem;
  }
</style>
