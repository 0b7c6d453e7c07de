<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import { counted } from '../../../api/words';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import InvokeButton from '../effects/InvokeButton.svelte';
  import { legalFor, playerOf, useGame, useSender } from '../game';
  import PurseEditor, { type Goods } from '../parts/PurseEditor.svelte';
  import { useSheets } from './sheets.svelte';

  const props: { player: string } = $props();
  const player = untrack(() => props.player);
  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const draft = new Draft<Goods>(`purse ${player}`, () => {
    const { grapes, peppers, yields } = playerOf(live.state, player);
    return { grapes, peppers, yields };
  });
  sheets.keepOpenFor(draft);

  function set(): void {
    // An untouched purse is confirmed whole, which settles any doubt about it.
    const { now: count, was } = draft.isChanged ? draft.changes : { now: draft.was, was: draft.was };
    const yields = Object.keys(live.state.territories).map((at) => [at, was.yields?.[at] ?? null] as const);
    const saw = { players: { [player]: { ...was, yields: was.yields && Object.fromEntries(yields) } } };
    void sender.send({ type: 'correct', player, ...count }, { draft, saw, words: 'The count of their purse' });
  }
</script>

<Sheet title="What does {playerOf(live.state, player).name} really have?" onclose={sheets.close}>
  <PurseEditor bind:goods={draft.value} counts />
  <DraftStatus {draft}>
    {#snippet theirs({ grapes, peppers }: Goods)}
      <p>The record now has {counted(grapes, 'grape')} and {counted(peppers, 'pepper')}.</p>
    {/snippet}
  </DraftStatus>
  <div class="columns">
    <button onclick={() => sheets.open({ is: 'trade', player })}>They trade</button>
    <button class="gold" disabled={draft.status === 'overtaken'} onclick={set}>Set the record</button>
  </div>
  {#each legalFor(live.state, player)?.invokes ?? [] as rule (rule)}<InvokeButton {rule} {player} />{/each}
</Sheet>
