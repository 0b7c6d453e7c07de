<script lang="ts">
  import { seated } from '../../../api/players';
  import { exactly } from '../../../api/saw';
  import Badge from '../../../ui/Badge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import FloorSheets from '../floor/FloorSheets.svelte';
  import LatestEntry from '../floor/LatestEntry.svelte';
  import type { MoveInput } from '../floor/move-input.svelte';
  import { labelOf, playerOf } from '../game';
  import Bank from '../parts/Bank.svelte';
  import FloorMap from '../parts/FloorMap.svelte';
  import Peppers from '../parts/Peppers.svelte';
  import PhotoCensus from './PhotoCensus.svelte';

  const { input }: { input: MoveInput } = $props();
  const game = $derived(input.live.state);
  const lists = $derived([
    ['In doubt', game.desk?.doubtful_territories],
    ['To count before the hub can follow every fruit', game.desk?.uncounted],
  ] as const);

  const lights = $derived(
    Object.fromEntries(input.sheets.shown.flatMap((it) => (it.is === 'census' ? [[it.at, 'chosen' as const]] : []))),
  );

  /** It settles every doubt, so it names those that were on show. */
  function close(): Promise<boolean> {
    const { doubtful_territories: territories = [], doubtful_purses: purses = [] } = game.desk ?? {};
    const saw = { desk: { doubtful_territories: exactly(territories), doubtful_purses: exactly(purses) } };
    return input.sender.send({ type: 'census', complete: true }, { saw, words: 'Close the census' });
  }
</script>

<div class="map grow">
  <FloorMap
    {game}
    memory={input.live.id}
    fills
    counts
    {lights}
    onpick={(at: string) => input.sheets.open({ is: 'census', at })}
  />
</div>
<div class="latest"><LatestEntry {input} /></div>
<FloorSheets {input}>
  <div class="rest stack scrolls">
    <p class="quiet">Tap a territory or a purse to set it to what is really there.</p>
    {#if game.options.tracking !== 'rules'}<PhotoCensus />{/if}
    {#each lists.filter(([, ids]) => ids?.length) as [what, ids] (what)}
      <p><b>{what}:</b> {ids?.map((id) => labelOf(game, id)).join(', ')}</p>
    {/each}
    <Bank />
    <div class="purses cells">
      {#each seated(game) as [id, player] (id)}
        <button
          class={{ red: game.desk?.doubtful_purses.includes(id) }}
          onclick={() => input.sheets.open({ is: 'purse', player: id })}
        >
          <span class="unseen">Count the purse of</span> <span class="grow"><Badge {player} /></span>
          {#if game.desk?.doubtful_purses.includes(id)}<span role="img" aria-label="in doubt">?</span>{/if}
          <span class="grapes"><Icon name="grapes" label="grapes" />{player.grapes}</span>
          <Peppers count={player.peppers} />
        </button>
      {/each}
    </div>
    <button class="gold" onclick={close}> Close the census: the rest is right </button>
    {#if game.desk?.clashes.length}<h2>Battles with no forces yet</h2>{/if}
    {#each [...(game.desk?.clashes ?? [])].reverse() as battle (battle.seq)}
      {const { attacker, defender, to } = $derived(battle.clash)}
      <button onclick={() => input.sheets.open({ is: 'forces', battle })}>
        <Badge player={playerOf(game, attacker)} /><span class="against">against</span><Badge
          player={playerOf(game, defender)}
        />
        <span class="against">in {labelOf(game, to)}</span>
      </button>
    {/each}
  </div>
</FloorSheets>

<style>
  .map {
    --turn-inset: calc(100% + 0.35rem) 0 auto auto;
    min-height: 9rem;
  }
  .latest {
    margin-right: var(--touch);
  }
  .rest {
    flex: none;
    height: 34%;
  }
  .rest > :global(*) {
    flex: none;
  }
  .against {
    flex: none;
    font-weight: 500;
  }
  .purses {
    --cell: 15rem;
    gap: 0.3rem;
  }
  .purses button {
    position: relative;
    text-align: left;
  }
  .grapes {
    flex: none;
  }
</style>
