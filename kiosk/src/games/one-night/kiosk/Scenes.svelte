<script lang="ts">
  import { capitalised } from '../../../api/words';
  import Cards from '../../../big-screen/Cards.svelte';
  import type { Direction } from '../../../big-screen/direction.svelte';
  import PictureAndText from '../../../big-screen/PictureAndText.svelte';
  import SceneFrame from '../../../big-screen/SceneFrame.svelte';
  import { placeName, useGame } from '../game';
  import Card from '../parts/Card.svelte';
  import Piece from '../parts/Piece.svelte';
  import Sum from '../parts/Sum.svelte';
  import { callings } from '../pieces';
  import Lessons from './Lessons.svelte';
  import PieceGuide from './PieceGuide.svelte';
  import type { Scene } from './script';

  /** A sum with more terms than this on a side is drawn smaller. */
  const ROOMY_TERMS = 4;

  const { direction }: { direction: Direction<Scene> } = $props();
  const live = useGame();
</script>

<Cards {direction}>
  {#snippet rules()}<PieceGuide />{/snippet}
  {#snippet primer()}<Lessons />{/snippet}
</Cards>

{#each direction.shot ? [direction.shot] : [] as { key, scene: { kind, line, combat, card, change } } (key)}
  {#if kind === 'battle' && combat?.reckoning}
    {const { attack, defence } = $derived(combat.reckoning)}
    <SceneFrame title={capitalised(placeName(live.state, combat.province))} glow="#26357e">
      <div
        class="sum"
        style:--fit={Math.min(1, (ROOMY_TERMS + 4) / (Math.max(attack.terms.length, defence.terms.length) + 4))}
      >
        <Sum reckoning={combat.reckoning} attacker={combat.attacker} />
      </div>
    </SceneFrame>
  {:else if kind === 'trap'}
    <SceneFrame title="A trap is sprung" glow="#7a142c">
      <PictureAndText text={line.text}><span class="card"><Card {card} /></span></PictureAndText>
    </SceneFrame>
  {:else if kind === 'transform'}
    <SceneFrame title="Transformation" glow="{callings[change?.[1].colour ?? 'black'].shaded}8c">
      <PictureAndText text={line.text}>
        {#if change}
          <span class="change">
            <Piece look={{ ...change[1], cores: undefined }} />
            <span class="shell"><Piece look={{ ...change[0], cores: undefined }} /></span>
          </span>
        {/if}
      </PictureAndText>
    </SceneFrame>
  {/if}
{/each}

<style>
  .sum {
    align-self: center;
    font-size: calc(2em * var(--fit));
    --total: 2.4em;
  }
  .card {
    display: flex;
    font-size: 2.8em;
    transform: rotate(-5deg);
    animation: flipped 0.7s ease-out;
  }
  .change {
    position: relative;
    --piece: 17em;
  }
  .shell {
    position: absolute;
    inset: 0;
    opacity: 0;
    animation: lifted 1.5s ease-in;
  }
  @keyframes flipped {
    from {
      transform: rotate(-5deg) scale(0, 1);
    }
  }
  @keyframes lifted {
    0%,
    45% {
      opacity: 1;
      transform: translate(0, 0);
    }
    to {
      transform: translate(0, -7em);
    }
  }
</style>
