<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import { capitalised } from '../../../api/words';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { Seat } from '../seat/seat';

  const { seat, onclose }: { seat: Seat; onclose: () => void } = $props();
  // The tablet follows the turn, and this form must not.
  const fixed = untrack(() => seat);
  const draft = new Draft(`purse ${fixed.id}`, () => {
    const { low, high, nature, artifice } = fixed.courtier;
    return { low, high, nature, artifice };
  });

  async function save(): Promise<void> {
    const { now, was } = draft.changes;
    if (await fixed.send({ type: 'correct', ...now }, { draft, saw: { players: { [fixed.id]: was } } })) onclose();
  }
</script>

<Sheet title="Put {fixed.courtier.name} right" {onclose}>
  {#each [['low', 'high'], ['nature', 'artifice']] as const as pair (pair[0])}
    <div class="row">
      {#each pair as count (count)}
        <Stepper
          label={capitalised(count)}
          value={draft.value[count]}
          onchange={(value: number) => (draft.value[count] = value)}
        />
      {/each}
    </div>
  {/each}
  <DraftStatus {draft}>
    {#snippet theirs({ low, high, nature, artifice })}
      <p>The record now has {low} Low and {high} High, with {nature} Nature and {artifice} Artifice.</p>
    {/snippet}
  </DraftStatus>
  <button class="gold" disabled={!draft.isChanged} onclick={save}>Save</button>
</Sheet>
