<script lang="ts">
  import BlankButton from '../../../ui/BlankButton.svelte';
  import type { Keys } from '../../../ui/keys/keys.svelte';
  import KeysButton from '../../../ui/keys/KeysButton.svelte';
  import MicrophoneButton from '../../../ui/speech/MicrophoneButton.svelte';
  import UndoButton from '../../../ui/UndoButton.svelte';
  import { useGame, useSender } from '../game';
  import Bank from '../parts/Bank.svelte';
  import { useSheets } from '../sheets/sheets.svelte';

  /** What is seldom needed. It is only hidden, because the microphone and the keys need their buttons on the page. */
  const { keys, isShown }: { keys: Keys; isShown: boolean } = $props();
  const [live, sender, { open }] = [useGame(), useSender(), useSheets()];
  const isPlaying = $derived(live.state.status === 'playing');
</script>

<div class={isShown ? 'cells scrolls' : 'away'}>
  <button disabled={!isPlaying || live.state.clock.paused} onclick={() => sender.send({ type: 'pause' })}>Pause</button>
  <BlankButton />
  <UndoButton />
  <button disabled={!isPlaying} onclick={() => open({ is: 'dice' })}>Dice</button>
  <button onclick={() => open({ is: 'sanction' })}>Sanction</button>
  <button onclick={() => open({ is: 'redact' })}>Redact</button>
  <MicrophoneButton />
  <KeysButton {keys} />
  <button onclick={() => open({ is: 'settings' })}>Options</button>
  <button disabled={!isPlaying} onclick={() => open({ is: 'finish' })}>Finish</button>
  {#if isShown}<Bank />{/if}
</div>

<style>
  .cells {
    --cell: 30%;
    flex: 1;
    align-content: start;
  }
  .cells > :global(button) {
    min-height: 4rem;
    font-size: 1.15rem;
  }
  .cells > :global(p) {
    grid-column: 1 / -1;
  }
  .away {
    display: contents;
  }
  .away > :global(button) {
    display: none;
  }
</style>
