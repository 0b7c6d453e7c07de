<script lang="ts">
  import type { Region } from '../../../api/generated';
  import Badge from '../../../ui/Badge.svelte';
  import { armsOf } from '../../../ui/heraldry';
  import { playerOf, useGame } from '../game';
  import type { Action } from './action';

  interface Props {
    action: Action;
    regions: Map<string, Region>;
    isDecided: boolean;
  }

  /** Dims the map but for where something happens. A battle's ground keeps its colours until the verdict. */
  const { action, regions, isDecided }: Props = $props();
  const live = useGame();
  const sides = $derived(
    [
      [action.from, action.player],
      [action.to, action.fight?.defender ?? action.player],
    ].flatMap(([at = '', id = '']) => {
      const region = regions.get(at);
      const hasLost = isDecided && action.fight !== undefined && action.fight.winner !== id;
      return region ? [{ region, player: playerOf(live.state, id), hasLost }] : [];
    }),
  );
</script>

<svg>
  <rect x="-100%" y="-100%" width="300%" height="300%" />
  {#each sides as { region, player, hasLost } (region.id)}
    <polygon points={region.shape.join(' ')} fill={hasLost ? '#2c1839' : armsOf(player.seat).colour} />
  {/each}
</svg>
{#each action.fight || sides.length === 1 ? sides : [] as { region, player, hasLost } (region.id)}
  <span class={{ hasLost }} style:left="{region.centre[0]}px" style:top="{region.centre[1]}px">
    <Badge {player} bare />
  </span>
{/each}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  rect {
    fill: #12081a8c;
  }
  polygon {
    stroke: #fff;
    stroke-width: 0.14em;
    stroke-linejoin: round;
  }
  span {
    position: absolute;
    z-index: 1;
    display: flex;
    font-size: 1.35em;
    transform: translate(-50%, -50%);
    transition: transform 0.5s;
  }
  span :global(svg) {
    overflow: visible;
  }
  span :global(path:first-child) {
    stroke: var(--ink);
    stroke-width: 3;
  }
  .hasLost {
    opacity: 0.6;
    transform: translate(-50%, -40%) rotate(-75deg) scale(0.8);
  }
</style>
