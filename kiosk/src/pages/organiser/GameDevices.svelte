<script lang="ts">
  import { untrack } from 'svelte';
  import type { Listing } from '../../api/generated';
  import Board from './Board.svelte';
  import Pads from './Pads.svelte';
  import { Podium } from './veto-buttons.svelte';
  import ButtonsPanel from './ButtonsPanel.svelte';

  const { token, game }: { token: string; game: Listing } = $props();
  const podium = new Podium(untrack(() => token));
  const devices = $derived(podium.devices.value);
</script>

{#if devices}
  {#each devices.faults as fault (fault)}<p class="panel fault">{fault}</p>{/each}
  <ButtonsPanel {podium} {game} />
  <Pads {token} {game} />
  <Board {devices} {game} onchoose={(isShown) => podium.showPrivate(isShown)} />
{/if}
