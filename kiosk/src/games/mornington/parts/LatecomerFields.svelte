<script lang="ts">
  import { Debounced } from '../../../api/debounced.svelte';
  import type { Basket } from '../../../api/generated';
  import Stepper from '../../../ui/Stepper.svelte';
  import { kinds, labelOf, playerOf, territoryOf, useGame, useSender } from '../game';
  import FloorMap from './FloorMap.svelte';

  interface Start {
    home: string | null;
    start: Basket;
  }

  /** A latecomer's home and fruit, which begin as the hub's suggestion. */
  const { onchange }: { onchange: (chosen: Partial<Start>) => void } = $props();
  const live = useGame();
  const sender = useSender();
  const suggested = new Debounced(() => () => sender.preview<Start>({ type: 'join', name: '' }));
  let home = $derived(suggested.value?.home);
  let start = $derived(suggested.value?.start);
  const holder = $derived(home ? territoryOf(live.state, home).holder : null);

  $effect(() => {
    onchange({ home, start });
  });
</script>

{#if live.state.options.tracking !== 'rules'}
  <p>
    {#if home}
      At home in <b>{labelOf(live.state, home)}</b>{#if holder}<span class="fault">
          , which {playerOf(live.state, holder).name} holds
        </span>{/if}.
      <span class="quiet">Tap the map to change it.</span>
    {:else}
      Tap the map to choose their home.
    {/if}
  </p>
  <div class="floor">
    <FloorMap
      game={live.state}
      memory="berth"
      lights={home ? { [home]: 'chosen' } : {}}
      onpick={(id: string) => (home = id)}
    />
  </div>
{/if}
{#if start}
  <div class="row" role="group" aria-label="Fruit from the bank">
    {#each [...kinds, 'grapes', 'peppers'] as const as sort (sort)}
      <Stepper
        label={sort}
        icon={sort}
        value={start[sort]}
        onchange={(count: number) => (start = start && { ...start, [sort]: count })}
      />
    {/each}
  </div>
{/if}

<style>
  .floor {
    align-self: center;
    width: min(100%, 48dvh);
  }
</style>
