<script lang="ts">
  import Confirm from '../../../ui/Confirm.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { playerOf } from '../game';
  import PlayerPicker from '../parts/PlayerPicker.svelte';
  import BattleSheet from '../sheets/BattleSheet.svelte';
  import CensusSheet from '../sheets/CensusSheet.svelte';
  import PlantSheet from '../sheets/PlantSheet.svelte';
  import PurseSheet from '../sheets/PurseSheet.svelte';
  import RealDiceSheet from '../sheets/RealDiceSheet.svelte';
  import RuleSheet from '../sheets/RuleSheet.svelte';
  import TerrainSheet from '../sheets/TerrainSheet.svelte';
  import TradeSheet from '../sheets/TradeSheet.svelte';
  import type { MoveInput } from './move-input.svelte';

  const { input }: { input: MoveInput } = $props();
  const { sheets, live } = $derived(input);
</script>

{#each sheets.shown as sheet (sheet)}
  {#if sheet.is === 'battle'}
    <BattleSheet {sheet} onwalk={() => input.take(sheet.player, sheet.from, sheet.to, sheet.units)} />
  {:else if sheet.is === 'plant'}
    <PlantSheet player={sheet.player} at={sheet.at} />
  {:else if sheet.is === 'census'}
    <CensusSheet territory={sheet.at} />
  {:else if sheet.is === 'terrain'}
    <TerrainSheet at={sheet.at} />
  {:else if sheet.is === 'trade'}
    <TradeSheet player={sheet.player} />
  {:else if sheet.is === 'purse'}
    <PurseSheet player={sheet.player} />
  {:else if sheet.is === 'rule'}
    <RuleSheet player={sheet.player} number={sheet.number} />
  {:else if sheet.is === 'real-dice'}
    <RealDiceSheet player={sheet.player} call={sheet.call} />
  {:else if sheet.is === 'whose'}
    <Sheet title="Whose move is it?" onclose={sheets.close}>
      <PlayerPicker
        label="The player"
        chosen={[input.player]}
        onpick={(player: string) => {
          input.choose(player);
          sheets.close();
        }}
      />
    </Sheet>
  {/if}
{/each}
{#if sheets.elimination}
  {const { player, reason, answer, act } = $derived(sheets.elimination)}
  <Confirm
    question={live.pass?.grant.seat === player ? 'Leave the game?' : `Put ${playerOf(live.state, player).name} out?`}
    {answer}
    onconfirm={() => {
      act();
      return Promise.resolve(true);
    }}
    onclose={() => (sheets.elimination = undefined)}
  >
    <b>{reason}</b> A player with nothing on the floor plays no further part.
  </Confirm>
{/if}
