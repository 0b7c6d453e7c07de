<script lang="ts">
  import type { Dice } from '../../../api/generated';
  import Die from '../../../ui/Die.svelte';
  import Sheet from '../../../ui/Sheet.svelte';

  /** Two real dice, a tap each. With none, the hub rolls. */
  const { onthrown, onclose }: { onthrown: (dice?: Dice) => void; onclose: () => void } = $props();
  const faces = $state<(number | undefined)[]>([undefined, undefined]);

  function tap(die: number, face: number): void {
    faces[die] = face;
    const [first, second] = faces;
    if (first && second) onthrown([first, second]);
  }
</script>

<Sheet title="What did the dice show?" {onclose}>
  {#each ['First die', 'Second die'] as name, die (name)}
    <div role="group" aria-label={name}>
      {#each [1, 2, 3, 4, 5, 6] as face (face)}
        <button aria-pressed={faces[die] === face} onclick={() => tap(die, face)}>
          <Die {face} />
        </button>
      {/each}
    </div>
  {/each}
  <button onclick={() => onthrown()}> Let the hub roll </button>
</Sheet>

<style>
  div {
    display: flex;
    gap: 0.25rem;
  }
  div button {
    flex: 1;
    padding: 0.4rem 0;
    font-size: 2.3rem;
  }
</style>
