<script lang="ts">
  import BlankButton from '../../ui/BlankButton.svelte';
  import MicrophoneButton from '../../ui/speech/MicrophoneButton.svelte';
  import ConsoleHeader from '../../ui/ConsoleHeader.svelte';
  import { buttonNamed, pressing } from '../../ui/keys/buttons';
  import { Keys } from '../../ui/keys/keys.svelte';
  import KeysButton from '../../ui/keys/KeysButton.svelte';
  import Log from '../../ui/Log.svelte';
  import RedactButton from '../../ui/RedactButton.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import SheetButton from '../../ui/SheetButton.svelte';
  import UndoButton from '../../ui/UndoButton.svelte';
  import FinishSheet from './console/FinishSheet.svelte';
  import { cue, roundName, useGame, useSender } from './game';
  import InspectableMap from './parts/InspectableMap.svelte';
  import Sky from './parts/Sky.svelte';
  import Standing from './parts/Standing.svelte';
  import Tally from './parts/Tally.svelte';
  import { publicTexts } from './parts/texts';
  import Unresolved from './parts/Unresolved.svelte';
  import Settings from './Settings.svelte';

  /** For the Adjudicator and the Clerk, who see no more than a spectator. */
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const keys = new Keys(() => [
    {
      id: 'yes',
      label: 'Start, or answer a form',
      key: 'PageDown',
      offer: pressing(buttonNamed('header button', 'Start')),
    },
    { id: 'finish', label: 'Finish, after asking', key: 'F', offer: pressing(buttonNamed('header button', 'Finish')) },
  ]);
</script>

<Sky />
<main>
  <ConsoleHeader progress={roundName(game)}>
    {#if game.status === 'setup'}<button class="gold" onclick={() => sender.send({ type: 'start' })}>Start</button>{/if}
    {#if game.status === 'playing'}<UndoButton />{/if}
    {#if sender.presides}
      <MicrophoneButton />
      <BlankButton />
      <KeysButton {keys} />
      <RedactButton texts={publicTexts(game)} />
      <SheetButton label="Players">
        {#snippet sheet(onclose)}<Sheet title="The players" {onclose}><Settings /></Sheet>{/snippet}
      </SheetButton>
      {#if game.status === 'playing'}<SheetButton label="Finish">
          {#snippet sheet(onclose)}<FinishSheet {onclose} />{/snippet}
        </SheetButton>{/if}
    {/if}
  </ConsoleHeader>
  <div class="stack scrolls">
    <Tally />
    <InspectableMap />
  </div>
  <div class="stack scrolls">
    <p class="cue">{cue(game)}</p>
    <Unresolved />
    <Standing />
    <h2>The log</h2>
    <Log />
  </div>
</main>

<style>
  main {
    display: grid;
    gap: 0.6rem 1rem;
    padding: 0.6rem;
  }
  .cue {
    font-size: 1.2rem;
    font-weight: 800;
  }
  .scrolls > :global(*) {
    flex: none;
  }
  @media (min-width: 900px) {
    main {
      grid-template: auto minmax(0, 1fr) / 3fr 2fr;
      height: 100dvh;
    }
  }
</style>
