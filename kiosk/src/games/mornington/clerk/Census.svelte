<script lang="ts">
  import { seated } from '../../../api/players';
  import { exactly } from '../../../api/saw';
  import Badge from '../../../ui/Badge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { MoveInput } from '../floor/move-input.svelte';
  import { labelOf } from '../game';
  import Bank from '../parts/Bank.svelte';
  import FloorMap from '../parts/FloorMap.svelte';
  import Peppers from '../parts/Peppers.svelte';

  const { input }: { input: MoveInput } = $props();
  const game = $derived(input.live.state);
  const lists = $derived([
    ['In doubt', game.desk?.doubtful_territories],
    ['To count before the hub can follow every fruit', game.desk?.uncounted],
  ] as const);

  /** It settles every doubt, so it names those that were on show. */
  function close(): Promise<boolean> {
    const { doubtful_territories: territories = [], doubtful_purses: purses = [] } = game.desk ?? {};
    const saw = { desk: { doubtful_territories: exactly(territories), doubtful_purses: exactly(purses) } };
    return input.sender.send({ type: 'census', complete: true }, { saw, words: 'Close the census' });
  }
</script>

<div class="stack">
  <p class="quiet">Tap a territory or a purse to set it to what is really there.</p>
  <div class="map">
    <FloorMap
      {game}
      memory={input.live.id}
      fills
      counts
      onpick={(at: string) => input.sheets.open({ is: 'census', at })}
    />
  </div>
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
        <span class="grapes"><Icon name="grapes" />{player.grapes}</span>
        <Peppers count={player.peppers} />
      </button>
    {/each}
  </div>
  <button class="gold" onclick={close}> Close the census: the rest is right </button>
</div>

<style>
  .stack > :global(p) {
    margin-right: var(--touch);
  }
  .map {
    height: 62dvh;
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
