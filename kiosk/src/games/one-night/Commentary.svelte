<script lang="ts">
  import CommentaryDesk from '../../ui/desk/CommentaryDesk.svelte';
  import { cue, roundName, useGame } from './game';
  import InspectableMap from './parts/InspectableMap.svelte';
  import Sky from './parts/Sky.svelte';
  import Standing from './parts/Standing.svelte';
  import Tally from './parts/Tally.svelte';
  import { publicTexts } from './parts/texts';
  import Unresolved from './parts/Unresolved.svelte';

  const live = useGame();
  const game = $derived(live.state);
</script>

<Sky />
<CommentaryDesk texts={publicTexts(game)}>
  {#snippet status()}<b>{roundName(game)}</b>{/snippet}
  <Tally />
  <p><b>{cue(game)}</b></p>
  <InspectableMap />
  <Unresolved />
  <Standing />
</CommentaryDesk>
