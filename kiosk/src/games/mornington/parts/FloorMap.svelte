<script lang="ts" module>
  export { MARGIN, type Drawn } from './FloorPicture.svelte';
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Region } from '../../../api/generated';
  import { counted } from '../../../api/words';
  import { describedAs, onMapKey } from '../../../ui/map-keys';
  import { playerOf, sizeOf, territoryOf } from '../game';
  import { detailsOf } from './floor-words';
  import FloorPicture, { type Drawn as Picture } from './FloorPicture.svelte';
  import type { Light } from './Territory.svelte';

  type Props = Omit<ComponentProps<typeof FloorPicture>, 'targets'> & { onpick?: (territory: string) => void };

  const hints: Partial<Record<Light, string>> = { move: 'can move here', attack: 'can attack', unsent: 'not sent' };

  /** The floor. With `onpick`, each territory is a button. */
  const { onpick, ...shown }: Props = $props();
  const { game, counts, lights = {} } = $derived(shown);
  let picture: { drawn: () => Picture } | undefined = $state();
  let visited = $state<string>();
  const isOffered = (id: string): boolean =>
    lights[id] ? lights[id] !== 'dimmed' : territoryOf(game, id).holder !== null;
  const ids = $derived(onpick ? game.floor.territories.map(({ id }) => id) : []);
  const tabStop = $derived(ids.find((id) => id === visited) ?? ids.find(isOffered) ?? ids[0]);

  export const drawn = (): Picture =>
    picture?.drawn() ?? { regions: [], width: 1, height: 1, box: { width: 0, height: 0 } };

  function nameOf(id: string, label: string): string {
    const { holder, units, plant, terrain } = territoryOf(game, id);
    const showsUnits = counts || game.options.tracking === 'units';
    const held =
      holder === null ? ['empty'] : [playerOf(game, holder).name, showsUnits && counted(sizeOf(units), 'unit')];
    return `${label}: ${[...held, plant && 'plant', terrain?.name, lights[id] && hints[lights[id]]].filter(Boolean).join(', ')}`;
  }
</script>

{#snippet targets(regions: Region[])}
  {#each regions as { id, label, shape } (id)}
    <polygon
      points={shape.join(' ')}
      class={lights[id]}
      role="button"
      tabindex={id === tabStop ? 0 : -1}
      aria-label={nameOf(id, label)}
      {@attach describedAs(detailsOf(game, id))}
      aria-current={lights[id] === 'chosen'}
      data-landing={id === tabStop || undefined}
      data-offered={isOffered(id) || undefined}
      onfocus={() => (visited = id)}
      onclick={() => onpick?.(id)}
      onkeydown={(event) => onMapKey(event, () => onpick?.(id))}
    />
  {/each}
{/snippet}

<FloorPicture bind:this={picture} {...shown} targets={onpick && targets} />

<style>
  polygon {
    fill: transparent;
    stroke-width: 7;
    stroke-linejoin: round;
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }
  polygon:focus-visible {
    fill: #fff5;
    outline: 6px dotted #fff;
    outline-offset: -12px;
  }
</style>
