<script lang="ts">
  import type { Force } from '../../../api/generated';
  import NumberPad from '../../../ui/NumberPad.svelte';
  import { useGame } from '../game';
  import { built, countsOf } from './counts';
  import InventedUnits from './InventedUnits.svelte';
  import Shares from './Shares.svelte';

  interface Props {
    force: Force;
    onchange: (force: Force) => void;
    /** The units to choose from. Without it there is no limit. */
    among?: Force | undefined;
    /** Lets an official enter more fruit than the record has. */
    mayExceed?: boolean;
  }

  const { force, onchange, among, mayExceed = false }: Props = $props();
  const live = useGame();
  const counts = $derived(
    countsOf(force, onchange).map((it) => ({
      ...it,
      usual: among?.[it.icon],
      max: mayExceed ? undefined : among?.[it.icon],
    })),
  );
</script>

<NumberPad {counts}>
  {#snippet children(button)}
    <div class="strip">
      {#if among}<Shares all={among} {onchange} />{/if}
      {#each counts as count (count.label)}{@render button(count)}{/each}
      <InventedUnits rules={among ? (among.invented ?? []) : built(live.state)} {force} {onchange} />
    </div>
  {/snippet}
</NumberPad>

<style>
  div {
    gap: 0.2rem;
    overflow: auto hidden;
    scrollbar-width: none;
  }
</style>
