<script lang="ts">
  import type { LakkarHand, ProceduralToken } from '../../../api/generated';
  import { Optimistic } from '../../../api/optimistic.svelte';
  import { exactly, type Seen } from '../../../api/saw';
  import Stepper from '../../../ui/Stepper.svelte';
  import { MODERATOR, useGame } from '../game';
  import { useSender } from '../sender';

  const tokens = ['green', 'yellow', 'red'] as const;

  const { whose }: { whose: string } = $props();
  const live = useGame();
  const sender = useSender();
  const hand = $derived(live.state.players[whose]?.hand ?? live.state.moderator);
  const counts = { drama: new Optimistic(() => hand.drama), bennies: new Optimistic(() => hand.bennies) };
  const unspent = new Optimistic(() => hand.procedural);

  function correct(change: Partial<LakkarHand>, was: Seen<LakkarHand>, words: string): Promise<boolean> {
    const saw = whose === MODERATOR ? { moderator: was } : { players: { [whose]: { hand: was } } };
    return sender.sendAs(whose, { type: 'correct', ...change }, { saw, words, repeats: true });
  }

  const count = (kind: keyof typeof counts, to: number): Promise<void> =>
    counts[kind].change(to, (was) => correct({ [kind]: to }, { [kind]: was }, `Put ${kind} from ${was} to ${to}`));

  function toggle(token: ProceduralToken): void {
    const procedural = tokens.filter((it) => unspent.value.includes(it) !== (it === token));
    void unspent.change(procedural, (was) =>
      correct({ procedural }, { procedural: exactly(was) }, `Has ${procedural.join(', ')}`),
    );
  }
</script>

<div class="row counts">
  <Stepper label="Drama" value={counts.drama.value} onchange={(to: number) => count('drama', to)} />
  {#if whose !== MODERATOR}
    <Stepper label="Bennies" value={counts.bennies.value} onchange={(to: number) => count('bennies', to)} />
  {/if}
</div>
<div class="row tokens">
  {#each tokens as token (token)}
    <button aria-pressed={unspent.value.includes(token)} onclick={() => toggle(token)}>Has {token}</button>
  {/each}
</div>

<style>
  .counts > :global(div) {
    min-width: 11rem;
  }
  .counts :global(div button) {
    width: var(--touch);
  }
  .tokens button {
    flex: 1;
    padding-inline: 0;
  }
</style>
