<script lang="ts">
  import { counted } from '../../../api/words';
  import { labelOf, useGame } from '../game';

  /** What all of the game's cameras see between them. */
  const live = useGame();
  const report = $derived(live.hall?.cameras);
</script>

{#if !report}
  <p class="quiet">No camera is on.</p>
{:else if report.unseen.length === 0}
  <p class="good">With {counted(report.count, 'camera')}, every label is read.</p>
{:else}
  <p>
    {counted(report.count, 'camera is', 'cameras are')} on.
    <span class="fault">None reads {report.unseen.map((at) => labelOf(live.state, at)).join(', ')}.</span>
  </p>
{/if}
