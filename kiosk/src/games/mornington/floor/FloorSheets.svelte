<script lang="ts">
  import type { Snippet } from 'svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import { playerOf } from '../game';
  import BattleSheet from '../sheets/BattleSheet.svelte';
  import CensusSheet from '../sheets/CensusSheet.svelte';
  import ForcesSheet from '../sheets/ForcesSheet.svelte';
  import PlantSheet from '../sheets/PlantSheet.svelte';
  import PurseSheet from '../sheets/PurseSheet.svelte';
  import RealDiceSheet from '../sheets/RealDiceSheet.svelte';
  import RuleSheet from '../sheets/RuleSheet.svelte';
  import TerrainSheet from '../sheets/TerrainSheet.svelte';
  import TradeSheet from '../sheets/TradeSheet.svelte';
  import type { MoveInput } from './move-input.svelte';

  const DOCKED = ['battle', 'forces', 'plant', 'census', 'terrain', 'trade', 'purse', 'real-dice'];

  /** A sheet about the floor covers nothing. It stands under the map, in place of `children`. */
  const { input, children }: { input: MoveInput; children?: Snippet } = $props();
  const { sheets, live } = $derived(input);
  const docked = $derived(sheets.shown.filter(({ is }) => DOCKED.includes(is)));
  const show = (dock: Element): void => dock.scrollIntoView({ block: 'nearest' });
</script>

{#each docked as sheet (sheet)}
  <div class="dock" {@attach show} hidden={!!sheets.elimination}>
    {#if sheet.is === 'battle'}
      <BattleSheet {sheet} onwalk={() => input.take(sheet.player, sheet.from, [sheet.to], sheet.units)} />
    {:else if sheet.is === 'forces'}
      <ForcesSheet battle={sheet.battle} />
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
    {:else if sheet.is === 'real-dice'}
      <RealDiceSheet player={sheet.player} call={sheet.call} />
    {/if}
  </div>
{/each}
{#if sheets.elimination}
  {const { player, reason, answer, act } = $derived(sheets.elimination)}
  <div class="dock" {@attach show}>
    <Confirm
      question={sheets.isOwn(player) ? 'Leave the game?' : `Put ${playerOf(live.state, player).name} out?`}
      {answer}
      onconfirm={() => {
        act();
        return Promise.resolve(true);
      }}
      onclose={() => (sheets.elimination = undefined)}
    >
      <b>{reason}</b> A player with nothing on the floor plays no further part.
    </Confirm>
  </div>
{:else if docked.length === 0}
  {@render children?.()}
{/if}
{#each sheets.shown as sheet (sheet)}
  {#if sheet.is === 'rule'}<RuleSheet player={sheet.player} number={sheet.number} />{/if}
{/each}

<style>
  .dock:not([hidden]) {
    --sheet-position: static;
    --sheet-shade: none;
    --gap: 0.35rem;
    display: grid;
    flex: 0 1 auto;
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
    margin: -0.4rem;
  }
  .dock :global(dialog) {
    width: 100%;
    padding: 0.2rem 0.45rem 0.45rem;
  }
  /* The answer stays in sight, however long the sheet. */
  .dock :global(.stack > :is(.gold, :not(form):has(> .gold))) {
    position: sticky;
    bottom: 0;
    background-color: var(--lacquer);
    box-shadow: 0 0 0 0.3rem var(--lacquer);
  }
  .dock :global(dialog > header) {
    margin-bottom: 0.2rem;
  }
</style>
