<script lang="ts">
  import BlankButton from '../../../ui/BlankButton.svelte';
  import MicrophoneButton from '../../../ui/speech/MicrophoneButton.svelte';
  import LacksSecrets from '../../../ui/LacksSecrets.svelte';
  import Log from '../../../ui/Log.svelte';
  import RedactButton from '../../../ui/RedactButton.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import SheetButton from '../../../ui/SheetButton.svelte';
  import UndoButton from '../../../ui/UndoButton.svelte';
  import { useGame, useSender } from '../game';
  import { publicTexts } from '../parts/texts';
  import type { Seat } from '../seat/seat';
  import Settings from '../Settings.svelte';
  import CorrectSheet from './CorrectSheet.svelte';
  import FinishSheet from './FinishSheet.svelte';
  import StartButton from './StartButton.svelte';

  /** An official's buttons. `seat` is the one that a correction is for. */
  const { seat }: { seat: Seat } = $props();
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const isPlaying = $derived(game.status === 'playing');
</script>

<div class="row">
  {#if game.status === 'setup'}<StartButton label="Start" />{/if}
  {#if game.caprice?.paused}<button class="gold" onclick={() => sender.send({ type: 'resume' })}>Resume</button>{/if}
  {#if game.stall && sender.presides}
    <button class="gold" onclick={() => sender.send({ type: 'move-on' }, { saw: { scene: game.scene } })}>
      Move on
    </button>
  {/if}
  <UndoButton />
  <SheetButton label="Log">
    {#snippet sheet(onclose)}<Sheet title="The log" {onclose}><Log /></Sheet>{/snippet}
  </SheetButton>
  {#if isPlaying}<SheetButton label="Correct">
      {#snippet sheet(onclose)}<CorrectSheet {seat} {onclose} />{/snippet}
    </SheetButton>{/if}
  {#if sender.presides}
    <MicrophoneButton />
    <BlankButton />
    <RedactButton texts={publicTexts(game)} />
    <SheetButton label="Options">
      {#snippet sheet(onclose)}<Sheet title="Players and options" {onclose}><Settings /></Sheet>{/snippet}
    </SheetButton>
    {#if isPlaying}<SheetButton label="Finish">
        {#snippet sheet(onclose)}<FinishSheet {onclose} />{/snippet}
      </SheetButton>{/if}
  {/if}
</div>
<LacksSecrets {game} />
