<script lang="ts" module>
  import type { PlayerView } from '../../../api/generated';

  export type Goods = Pick<PlayerView, 'grapes' | 'peppers' | 'yields'>;
</script>

<script lang="ts">
  import Stepper from '../../../ui/Stepper.svelte';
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
</script>

<div class="columns">
  {#each sorts as sort (sort)}
    <Stepper
      label={sort}
      icon={sort}
      value={goods[sort]}
      max={among?.[sort]}
      onchange={(count) => (goods[sort] = count)}
    />
  {/each}
  {#each sources as id (id)}
    <Stepper
      label={territoryOf(live.state, id).terrain?.yields?.name ?? labelOf(live.state, id)}
      value={goods.yields[id] ?? 0}
      max={among?.yields[id]}
      onchange={(count: number) => (goods.yields[id] = count)}
    />
  {/each}
</div>
