<script lang="ts">
  import { capitalised } from '../../../api/words';
  import Announcement from '../../../big-screen/Announcement.svelte';
  import type { Direction } from '../../../big-screen/direction.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import { useGame } from '../game';
  import Coin from '../parts/Coin.svelte';
  import Portrait from '../parts/Portrait.svelte';
  import type { Scene } from './script';

  const { direction }: { direction: Direction<Scene> } = $props();
  const { scene } = $derived(direction);
  const live = useGame();
  const player = $derived(scene?.line.seat === undefined ? undefined : live.state.players[scene.line.seat]);
  const news = $derived.by(() => {
    switch (scene?.kind) {
      case 'veto':
        return { mood: 'wrath', cry: 'Veto!' } as const;
      case 'fall':
        return { mood: 'grief', cry: capitalised(player?.fate ?? 'exile') } as const;
      case 'adopted':
        return { mood: 'triumph', cry: 'Favour', temper: 'pleased' } as const;
      case 'victory':
        return player
          ? ({ mood: 'triumph', cry: 'Consort', temper: 'resolved' } as const)
          : ({ mood: 'grief', cry: 'Finis', temper: 'bored' } as const);
      default:
        return undefined;
    }
  });
</script>

{#snippet coins(piece: number)}<Coin currency={piece % 2 ? 'low' : 'high'} />{/snippet}

{#key scene}
  {#if scene && news}
    <Announcement
      mood={news.mood}
      cry={news.cry}
      text={scene.line.text}
      confetti={news.mood === 'triumph' ? coins : undefined}
    >
      {#if news.temper}<span><Portrait temper={news.temper} /></span>{/if}
      {#if player}<Badge {player} bare />{/if}
    </Announcement>
  {/if}
{/key}

<style>
  span {
    font-size: 1.3em;
  }
</style>
