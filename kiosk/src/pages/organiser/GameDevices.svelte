<script lang="ts">
  import { untrack } from 'svelte';
  import type { Listing } from '../../api/generated';
  import Board from './Board.svelte';
  import ButtonsPanel from './ButtonsPanel.svelte';
  import Pads from './Pads.svelte';
  import { VetoButtons } from './veto-buttons.svelte';

  const { token, game }: { token: string; game: Listing } = $props();
  const vetoButtons = new VetoButtons(untrack(() => token));
  const devices = $derived(vetoButtons.devices.value);
</script>

{#if devices}
  {#each devices.faults as fault (fault)}<p class="panel fault">{fault}</p>{/each}
  <ButtonsPanel {vetoButtons} {game} />
  <Pads {token} {game} />
  <Board {devices} {game} onchoose={(isShown) => vetoButtons.showPrivate(isShown)} />
{/if}
