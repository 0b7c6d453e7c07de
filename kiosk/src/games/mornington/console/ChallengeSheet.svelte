<script lang="ts">
  import type { RuleView } from '../../../api/generated';
  import Sheet from '../../../ui/Sheet.svelte';
  import { legalFor, playerOf, useGame, useSender } from '../game';
  import Book from '../parts/Book.svelte';
  import PlayerPicker from '../parts/PlayerPicker.svelte';

  const { player, onclose }: { player: string; onclose: () => void } = $props();
  const live = useGame();
  const sender = useSender();
  const legal = $derived(legalFor(live.state, player));
  const rules = $derived(
    live.state.rules.filter(({ number }) => legal?.vetoes.includes(number) || legal?.late_vetoes.includes(number)),
  );
  const challenge = $derived(live.state.challenges.find((challenge) => challenge.player === player));

  function uphold(against: { rule: number } | { proposer: string }): Promise<boolean> {
    return sender.send({ type: 'uphold', player, ...against }, { saw: { challenges: challenge && [challenge] } });
  }

  // This sheet may have settled it, or another official.
  $effect(() => {
    if (!challenge) onclose();
  });
</script>

<Sheet title="What does {playerOf(live.state, player).name} veto?" {onclose}>
  <h3>A rule that was only spoken, by…</h3>
  <PlayerPicker
    label="Its proposer"
    chosen={[]}
    offers={(id: string) => id !== player}
    onpick={(proposer: string) => uphold({ proposer })}
  />
  <h3>…or one in the book</h3>
  <Book {rules} empty="There is none that they could veto.">
    {#snippet actions(rule: RuleView)}
      <button class="red" aria-label="Veto rule {rule.number}" onclick={() => uphold({ rule: rule.number })}>
        Veto
      </button>
    {/snippet}
  </Book>
</Sheet>
