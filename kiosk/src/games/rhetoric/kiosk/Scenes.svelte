<script lang="ts">
  import { seated } from '../../../api/players';
  import { capitalised } from '../../../api/words';
  import Cards from '../../../big-screen/Cards.svelte';
  import Quotations from '../../../big-screen/cards/Quotations.svelte';
  import type { Direction } from '../../../big-screen/direction.svelte';
  import PictureAndText from '../../../big-screen/PictureAndText.svelte';
  import SceneFrame from '../../../big-screen/SceneFrame.svelte';
  import Thrown from '../../../ui/Thrown.svelte';
  import { sceneName, useGame, wordsOf } from '../game';
  import Portrait from '../parts/Portrait.svelte';
  import Lessons from './Lessons.svelte';
  import type { Scene } from './script';

  const LINES_QUOTED = 4;

  /** Whatever covers the board. */
  const { direction }: { direction: Direction<Scene> } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const quotations = $derived(
    seated(game)
      .filter(([, { poem }]) => poem.length > 0)
      .map(([, player]) => ({
        heading:
          player.poem.length > 1
            ? `Lines ${Math.max(1, player.poem.length - LINES_QUOTED + 1)} to ${player.poem.length}`
            : 'Line 1',
        text: player.poem.slice(-LINES_QUOTED).map(wordsOf).join('\n'),
        player,
      })),
  );
</script>

<Cards {direction}>
  {#snippet rules()}<Quotations title="The poems so far" {quotations} blank="Not a line has been written." />{/snippet}
  {#snippet primer()}<Lessons />{/snippet}
</Cards>

{#each direction.shot ? [direction.shot] : [] as { key, scene: { kind, line, roll } } (key)}
  {#if roll && (kind === 'roll' || kind === 'caprice')}
    <SceneFrame title={capitalised(roll.square ?? 'caprice!')} glow={roll.square ? '#233a7a' : '#7a141c'}>
      <PictureAndText text={line.text}>
        {#snippet lead()}<div class="dice">
            <Thrown dice={roll.dice.map((face) => ({ face, sides: 6 }))} />
          </div>{/snippet}
        <span class="queen"><Portrait temper={game.temper} /></span>
      </PictureAndText>
    </SceneFrame>
  {:else if kind === 'matter'}
    <SceneFrame title={sceneName(game)}>
      <PictureAndText text={line.text}><span class="queen"><Portrait temper="serene" /></span></PictureAndText>
    </SceneFrame>
  {/if}
{/each}

<style>
  .queen {
    font-size: 14em;
  }
  .dice {
    width: fit-content;
    font-size: 4em;
  }
</style>
