<script lang="ts" module>
  import type { Layout, Pattern } from '../api/generated';

  /** A floor for the hub to make, or one that it has saved. */
  export type Choice = { pattern: Pattern; seed: number } | { layout: Layout };

  /** In place of a saved floor's id: the floor that a game has already. No id has a space. */
  export const OWN = 'its own';

  export const newSeed = (): number => Math.floor(Math.random() * 1e6);
</script>

<script lang="ts">
  import type { FloorListing } from '../api/generated';
  import { explain } from '../api/request';
  import { fetchFloor, listFloors } from './saved-floors';

  interface Props {
    /** A saved floor's id, or nothing for a new floor. */
    saved: string;
    own?: Layout | undefined;
    pattern: Pattern;
    seed: number;
    /** Nothing, while a saved floor is on its way. */
    onchoose: (choice: Choice | undefined) => void;
  }

  const patterns: Record<Pattern, string> = { bricks: 'Bricks', voronoi: 'Free cells' };

  let { saved = $bindable(), own, pattern = $bindable(), seed = $bindable(), onchoose }: Props = $props();
  let floors = $state.raw<FloorListing[]>([]);
  let fault = $state('');

  listFloors().then(
    (listed) => {
      floors = listed;
      if (saved !== OWN && !listed.some(({ id }) => id === saved)) saved = '';
    },
    (error: unknown) => (fault = explain(error)),
  );

  $effect(() => {
    const id = saved;
    onchoose(id === OWN ? own && { layout: own } : id ? undefined : { pattern, seed });
    if (!floors.some((floor) => floor.id === id)) return;
    fetchFloor(id).then(
      ({ layout }) => {
        fault = '';
        if (id === saved) onchoose({ layout });
      },
      (error: unknown) => (fault = explain(error)),
    );
  });
</script>

{#if floors.length > 0 || own}
  <select aria-label="Which floor" bind:value={saved}>
    {#if own}<option value={OWN}>The floor that it has</option>{/if}
    <option value="">A new floor</option>
    {#each floors as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
{/if}
{#if !saved}
  <div class="row">
    {#each Object.entries(patterns) as [key, name] (key)}
      <button type="button" aria-pressed={key === pattern} onclick={() => (pattern = key as Pattern)}>{name}</button>
    {/each}
    <button type="button" onclick={() => (seed = newSeed())}>Another floor</button>
  </div>
{:else if fault}
  <p class="fault">{fault}</p>
{/if}

<style>
  button {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
  }
</style>
