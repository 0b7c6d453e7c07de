<script lang="ts">
  import type { DrillScore } from '../../../api/generated';
  import { counted } from '../../../api/words';

  const { score }: { score: DrillScore } = $props();
  const figures = $derived([
    [score.speed, 'moves a minute'],
    [`${score.accuracy}%`, 'right'],
    [score.lag === null ? '–' : `${(score.lag / 1000).toFixed(1)} s`, 'behind the floor'],
  ]);
</script>

<section class="stack centred" aria-label="The score">
  <p class="figures">
    {#each figures as [figure, what] (what)}<span><b class="display">{figure}</b> {what}</span>{/each}
  </p>
  <p class="quiet">
    {score.caught} of {counted(score.moves, 'move')} entered in full, and {counted(
      score.wrong,
      'wrong entry',
      'wrong entries',
    )}.
  </p>
</section>

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5em;
  }
  b {
    display: block;
    font-size: 2em;
    white-space: nowrap;
  }
</style>
