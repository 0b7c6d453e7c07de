<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import { courtierOf, latestLines, useGame, wordsOf } from '../game';
  import Claims from './Claims.svelte';

  /** The newest line, under the one that it follows. Until a scene has one, the matter in hand. */
  const live = useGame();
  const game = $derived(live.state);
  const latest = $derived(latestLines(game).find(({ line }) => line.scene === game.scene));
  const votes = $derived(game.dispute?.author === latest?.id && game.dispute?.line === latest?.number && game.dispute);
</script>

<section class="parchment" aria-label="The newest line">
  {#if latest}
    {const poet = $derived(courtierOf(game, latest.id))}
    <p class="verse before quiet one-line">{poet.poem[latest.number - 2]?.text}</p>
    {#key `${latest.id} ${latest.number}`}
      <p class="verse line"><Fitted text={wordsOf(latest.line)} /></p>
    {/key}
    <p class="credit">
      <Badge player={poet} />
      <span><Claims claims={latest.line.claims} /></span>
      {#if votes && votes.votes.length}<b class="objection">Objections: {votes.votes.length} of {votes.needed}</b>{/if}
    </p>
  {:else}
    <p class="verse before"></p>
    <p class="verse line quiet"><Fitted text="The page is blank, and all the quills are sharp" /></p>
    <p class="credit"></p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto;
    min-height: 0;
    padding-block: 0.4em;
    text-align: center;
  }
  .before {
    min-height: 1.25em;
  }
  .line {
    height: var(--line-height, 1.9em);
    font-size: var(--line-size, 1.3em);
    align-self: center;
    animation: inked 1.1s ease-out;
  }
  .credit {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.5em;
    min-height: 1.4em;
    font-size: max(0.85em, var(--least-text, 0px));
  }
  .objection {
    color: var(--rubric);
  }
  @keyframes inked {
    from {
      clip-path: inset(0 100% 0 0);
    }
    to {
      clip-path: inset(0);
    }
  }
</style>
