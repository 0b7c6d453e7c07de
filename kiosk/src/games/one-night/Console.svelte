<script lang="ts">
  import BlankButton from '../../ui/BlankButton.svelte';
  import Log from '../../ui/Log.svelte';
  import RedactSheet from '../../ui/RedactSheet.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import UndoButton from '../../ui/UndoButton.svelte';
  import FinishSheet from './console/FinishSheet.svelte';
  import { cue, roundName, useGame } from './game';
  import { useOrders } from './orders';
  import Sky from './parts/Sky.svelte';
  import Standing from './parts/Standing.svelte';
  import Unresolved from './parts/Unresolved.svelte';
  import InspectableMap from './parts/InspectableMap.svelte';
  import Tally from './parts/Tally.svelte';
  import { publicTexts } from './parts/texts';
  import Settings from './Settings.svelte';

  /** For the Adjudicator and the Clerk, who see no more than a spectator. */
  const live = useGame();
  const orders = useOrders();
  const game = $derived(live.state);
  const faults = $derived([live.hall?.disk_fault, ...(live.hall?.device_faults ?? [])].filter(Boolean));
  let sheet = $state<'Redact' | 'Players' | 'Finish'>();

  const onclose = (): void => {
    sheet = undefined;
  };
</script>

{#snippet opens(name: typeof sheet)}<button onclick={() => (sheet = name)}>{name}</button>{/snippet}

<Sky />
<main>
  <header class="row">
    <h1 class="grow one-line">{live.view.title} <span class="quiet">· {roundName(game)}</span></h1>
    {#if game.status === 'setup'}<button class="gold" onclick={() => orders.send({ type: 'start' })}>Start</button>{/if}
    {#if game.status === 'playing'}<UndoButton />{/if}
    {#if orders.presides}
      <BlankButton />
      {@render opens('Redact')}
      {@render opens('Players')}
      {#if game.status === 'playing'}{@render opens('Finish')}{/if}
    {/if}
    {#each faults as fault (fault)}<p class="fault" role="alert">{fault}</p>{/each}
  </header>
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

{#if sheet === 'Redact'}
  <RedactSheet texts={publicTexts(game)} {onclose} />
{:else if sheet === 'Players'}
  <Sheet title="The players" {onclose}><Settings /></Sheet>
{:else if sheet === 'Finish'}
  <FinishSheet {onclose} />
{/if}

<style>
  main {
    display: grid;
    gap: 0.6rem 1rem;
    padding: 0.6rem;
  }
  h1 {
    flex-basis: 12rem;
    font-size: 1.1rem;
    line-height: 1.4;
  }
  .fault {
    flex-basis: 100%;
    font-weight: 800;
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
    header {
      grid-column: span 2;
    }
  }
</style>
