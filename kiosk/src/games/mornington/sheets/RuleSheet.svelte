<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import type { Effect } from '../../../api/generated';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import SpeakButton from '../../../ui/speech/SpeakButton.svelte';
  import EffectEditor from '../effects/EffectEditor.svelte';
  import { playerOf, useGame, useSender } from '../game';
  import Book from '../parts/Book.svelte';
  import RuleNames from './RuleNames.svelte';
  import { useSheets } from './sheets.svelte';

  /** Writes down a player's rule; without its `number`, before they propose it. */
  const props: { player: string; number: number | undefined } = $props();
  const { player, number } = untrack(() => ({ ...props }));
  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  // An undo frees a rule's number.
  const rule = $derived(live.state.rules.find((rule) => rule.number === number && rule.player === player));
  const isGone = $derived(number !== undefined && !rule);
  // The effect is kept as text, since the fields of two effects must never be merged.
  const draft = new Draft(`rule ${number} ${player}`, () => ({
    name: rule?.name ?? '',
    text: rule?.text ?? '',
    effect: rule?.effect ? JSON.stringify(rule.effect) : '',
  }));
  sheets.keepOpenFor(draft);
  const effectIn = (text: string | undefined): Effect | undefined => (text ? (JSON.parse(text) as Effect) : undefined);

  function save(): void {
    const { now, was } = draft.changes;
    const { name, text, effect } = now;
    const words = { name, text, effect: effectIn(effect) };
    if (number === undefined) {
      void sender.send({ type: 'propose', ...words }, { draft });
    } else if (draft.isChanged) {
      const seen = Object.keys(was).map((key) => [key, rule?.[key as keyof typeof was] ?? null] as const);
      const saw = { rules: [{ number, player, ...Object.fromEntries(seen) }] };
      const command = { type: 'word', rule: number, ...words, no_effect: effect === '' || undefined } as const;
      void sender.send(command, { draft, saw, words: `The words of rule ${number}` });
    } else {
      sheets.close();
    }
  }
</script>

<Sheet
  title={number === undefined ? 'A new rule' : `Rule ${number}, by ${playerOf(live.state, player).name}`}
  onclose={sheets.close}
>
  <form class="stack" onsubmit={save}>
    <label>
      {rule?.heard ? 'What it says, as heard' : 'What it says'}
      <textarea bind:value={draft.value.text} rows="2" maxlength="2000"></textarea>
    </label>
    <SpeakButton
      label={draft.value.text ? 'Say it afresh' : 'Say it'}
      path="/games/{live.id}/transcript"
      token={live.pass?.token}
      onheard={(heard: string) => (draft.value.text = heard)}
    />
    {#if !isGone && (sender.isOfficial || !rule || rule.status === 'open')}
      <EffectEditor
        {player}
        rule={number}
        text={draft.value.text}
        bind:effect={
          () => effectIn(draft.value.effect), (effect) => (draft.value.effect = effect ? JSON.stringify(effect) : '')
        }
      />
    {/if}
    <label>
      Its name <input bind:value={draft.value.name} maxlength="120" placeholder="The Lesser Orchard Gambit" />
    </label>
    <RuleNames {player} onpick={(picked: string) => (draft.value.name = picked)} />
    {#if isGone}
      <p role="status"><b class="fault">This rule has been undone.</b></p>
    {:else}
      <DraftStatus {draft}>
        {#snippet theirs()}<Book rules={rule ? [rule] : []} />{/snippet}
      </DraftStatus>
    {/if}
    <button class="gold save" disabled={isGone || draft.status === 'overtaken'}>
      {number === undefined ? 'Propose it' : 'Save the rule'}
    </button>
  </form>
</Sheet>

<style>
  /* It stays in reach however long the sheet grows. */
  .save {
    position: sticky;
    bottom: 0;
  }
</style>
