<script lang="ts">
  import BlankButton from '../../../ui/BlankButton.svelte';
  import LacksSecrets from '../../../ui/LacksSecrets.svelte';
  import Log from '../../../ui/Log.svelte';
  import RedactSheet from '../../../ui/RedactSheet.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import UndoButton from '../../../ui/UndoButton.svelte';
  import { useGame } from '../game';
  import { useOrders } from '../orders';
  import { publicTexts } from '../parts/texts';
  import type { Seat } from '../seat/seat';
  import Settings from '../Settings.svelte';
  import CorrectSheet from './CorrectSheet.svelte';
  import FinishSheet from './FinishSheet.svelte';
  import StartButton from './StartButton.svelte';

  /** An official's buttons. `seat` is the one that a correction is for. */
  const { seat }: { seat: Seat } = $props();
  const live = useGame();
  const orders = useOrders();
  const game = $derived(live.state);
  const isPlaying = $derived(game.status === 'playing');
  let sheet = $state<'Log' | 'Correct' | 'Redact' | 'Options' | 'Finish'>();

  const onclose = (): void => {
    sheet = undefined;
  };
</script>

{#snippet opens(name: typeof sheet)}<button onclick={() => (sheet = name)}>{name}</button>{/snippet}

<div class="row">
  {#if game.status === 'setup'}<StartButton label="Start" />{/if}
  {#if game.caprice?.paused}<button class="gold" onclick={() => orders.send({ type: 'resume' })}>Resume</button>{/if}
  {#if game.stall && orders.presides}
    <button class="gold" onclick={() => orders.send({ type: 'move-on' }, { saw: { scene: game.scene } })}>
      Move on
    </button>
  {/if}
  <UndoButton />
  {@render opens('Log')}
  {#if isPlaying}{@render opens('Correct')}{/if}
  {#if orders.presides}
    <BlankButton />
    {@render opens('Redact')}
    {@render opens('Options')}
    {#if isPlaying}{@render opens('Finish')}{/if}
  {/if}
</div>
<LacksSecrets {game} />

{#if sheet === 'Log'}
  <Sheet title="The log" {onclose}><Log /></Sheet>
{:else if sheet === 'Correct'}
  <CorrectSheet {seat} {onclose} />
{:else if sheet === 'Redact'}
  <RedactSheet texts={publicTexts(game)} {onclose} />
{:else if sheet === 'Options'}
  <Sheet title="Players and options" {onclose}><Settings /></Sheet>
{:else if sheet === 'Finish'}
  <FinishSheet {onclose} />
{/if}
