<script lang="ts">
  import type { Force } from '../../../api/generated';
  import Icon from '../../../ui/Icon.svelte';
  import { toggled } from '../../../ui/toggled';
  import { pieceName, useGame } from '../game';

  /** A button for each of these units, which puts it in the force or takes it out. */
  const { rules, force, onchange }: { rules: number[]; force: Force; onchange: (force: Force) => void } = $props();
  const live = useGame();
</script>

{#each rules as rule (rule)}
  <button
    type="button"
    aria-pressed={force.invented?.includes(rule) ?? false}
    onclick={() => onchange({ ...force, invented: toggled(force.invented ?? [], rule) })}
  >
    <Icon name="lego" /><span class="one-line">{pieceName(live.state, rule)}</span>
  </button>
{/each}

<style>
  button {
    flex: 0 1 auto;
    min-width: 2.5rem;
    max-width: 9rem;
    padding-inline: 0.4rem;
  }
</style>
