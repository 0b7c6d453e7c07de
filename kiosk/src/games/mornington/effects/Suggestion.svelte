<script lang="ts">
  import type { RuleView } from '../../../api/generated';
  import { useSender } from '../game';
  import { useSheets } from '../sheets/sheets.svelte';

  /** What the hub takes a rule's words to mean. Nothing applies until somebody accepts it. */
  const { rule }: { rule: RuleView } = $props();
  const [sender, sheets] = [useSender(), useSheets()];
  const { number, player, text, suggestion } = $derived(rule);

  function answer(effect: typeof suggestion): void {
    const saw = { rules: [{ number, player, text, effect_text: null }] };
    const words = `${effect ? 'Accept' : 'Decline'} the effect of rule ${number}`;
    void sender.send({ type: 'word', rule: number, effect, no_effect: !effect || undefined }, { saw, words });
  }
</script>

<div role="group" aria-label="Suggested for rule {number}">
  <p>
    {#if rule.status !== 'open'}<small class="quiet clamped">Rule {number}: “{text}”</small>{/if}
    <span class="quiet">Suggested:</span> <b>{rule.suggestion_text}</b>
  </p>
  <button class="gold grow" onclick={() => answer(suggestion)}>Accept</button>
  <button onclick={() => sheets.open({ is: 'rule', player, number })}>Change</button>
  <button onclick={() => answer(undefined)}>No</button>
</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  p {
    flex-basis: 100%;
    font-size: 0.95rem;
    line-height: 1.15;
  }
</style>
