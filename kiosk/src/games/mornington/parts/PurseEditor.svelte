<script lang="ts" module>
  import type { PlayerView } from '../../../api/generated';

  export type Goods = Pick<PlayerView, 'grapes' | 'peppers' | 'yields'>;
</script>

<script lang="ts">
  import NumberPad, { type Count } from '../../../ui/NumberPad.svelte';
  import { labelOf, territoryOf, useGame } from '../game';

  interface Props {
    goods: Goods;
    /** No more than this purse holds. */
    among?: Goods | undefined;
    /** For a census, which takes in grapes whatever the hub follows. */
    counts?: boolean;
  }

  let { goods = $bindable(), among, counts = false }: Props = $props();
  const live = useGame();
  const sorts = $derived(
    counts || live.state.options.tracking === 'units' ? (['grapes', 'peppers'] as const) : (['peppers'] as const),
  );
  const orchards = $derived(
    Object.keys(live.state.territories).filter((id) => territoryOf(live.state, id).terrain?.yields),
  );
  const sources = $derived(
    among ? Object.keys(among.yields) : [...new Set([...orchards, ...Object.keys(goods.yields)])],
  );
  const pad = $derived<Count[]>([
    ...sorts.map((sort) => ({
      label: sort,
      icon: sort,
      value: goods[sort],
      max: among?.[sort],
      set: (count: number) => (goods[sort] = count),
    })),
    ...sources.map((id) => {
      const short = territoryOf(live.state, id).terrain?.yields?.name ?? 'the yield';
      const set = (count: number): number => (goods.yields[id] = count);
      return {
        label: `${short} of ${labelOf(live.state, id)}`,
        value: goods.yields[id] ?? 0,
        max: among?.yields[id],
        set,
      };
    }),
  ]);
</script>

<NumberPad counts={pad}>
  {#snippet children(button)}
    <div class="cells" style:--cell="8rem" style:--gap="0.25rem">
      {#each pad as count, index (index)}{@render button(count)}{/each}
    </div>
  {/snippet}
</NumberPad>
