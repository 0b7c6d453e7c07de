<script lang="ts">
  import type { Force } from '../../../api/generated';
  import { listed } from '../../../api/words';
  import Badge from '../../../ui/Badge.svelte';
  import { toggled } from '../../../ui/toggled';
  import { labelOf, playerOf, territoryOf } from '../game';
  import ForceEditor from '../parts/ForceEditor.svelte';
  import Fruit from '../parts/Fruit.svelte';
  import PlayerStrip from '../parts/PlayerStrip.svelte';
  import Shares from '../parts/Shares.svelte';
  import type { OpenSheet } from '../sheets/sheets.svelte';
  import AfterEntry from './AfterEntry.svelte';
  import BattleQuestion from './BattleQuestion.svelte';
  import type { MoveInput } from './move-input.svelte';
  import TerritoryActions from './TerritoryActions.svelte';
  import type { Zoom } from './zoom.svelte';

  const { input, zoom }: { input: MoveInput; zoom: Zoom } = $props();
  const { live, sender, question, from, player } = $derived(input);
  const game = $derived(live.state);

  function open(sheet: OpenSheet): void {
    input.sheets.open(sheet);
    input.drop();
  }

  function follow(players: string[], isDone: boolean): void {
    zoom.follow(players.length > 0 ? { players } : 'floor');
    zoom.isChoosing = !isDone;
  }
</script>

{#snippet records(at: string, holder: string | undefined)}
  <button onclick={() => open({ is: 'census', at })}>Count</button>
  {#if holder !== undefined}<button onclick={() => open({ is: 'trade', player: holder })}>Trade</button>{/if}
  <button onclick={() => open({ is: 'terrain', at })}>Terrain</button>
{/snippet}

<!-- Its height never changes, so the map above it never moves under a finger. -->
<div class="bar">
  {#if zoom.isChoosing}
    <div class="line">
      <p class="grow">
        <b>Tap a part of the floor</b>{sender.isOfficial ? ', or choose players.' : ' to close in on it.'}
      </p>
      <button onclick={() => follow([], true)}>Whole floor</button>
      {#if sender.isOfficial}<button class="gold" onclick={() => (zoom.isChoosing = false)}>Done</button>{/if}
    </div>
    {#if sender.isOfficial}
      <PlayerStrip
        label="Your players"
        chosen={zoom.players}
        onpick={(id: string) => follow(toggled(zoom.players, id), false)}
      />
    {:else if player !== undefined}
      <button onclick={() => follow([player], true)}>Follow <Badge player={playerOf(game, player)} /></button>
    {/if}
  {:else if question?.is === 'battle'}
    <BattleQuestion {input} attack={question} />
  {:else if question}
    {const [at = '', ...more] = $derived(question.places)}
    <div class="line">
      <b class="grow clamped">
        Whose {more.length ? 'are' : 'is'}
        {listed(question.places.map((id) => labelOf(game, id)))}?
      </b>
      {#if more.length === 0}{@render records(at, undefined)}{/if}
      <button class="close" aria-label="Never mind" onclick={() => input.drop()}>✕</button>
    </div>
    {#key question}
      <PlayerStrip
        label="Its holder"
        chosen={[territoryOf(game, at).holder]}
        first={question.likely}
        onpick={(id: string) => input.choose(id)}
      />
    {/key}
  {:else if from !== undefined && player !== undefined}
    {const { units } = $derived(territoryOf(game, from))}
    {const choose = (force: Force): Force => (input.chosenUnits = force)}
    {#if input.chosenUnits}
      <div class="both">
        <ForceEditor force={input.chosenUnits} among={units} mayExceed={sender.isOfficial} onchange={choose} />
      </div>
    {:else}
      {const takes = $derived(input.sortie?.takes)}
      <div class="line sideways"><TerritoryActions {input} at={from} {player} /></div>
      <div class="line even">
        {#if input.followsUnits && takes && !input.isSpent}
          {#if !sender.isOfficial}<Shares all={units} onchange={choose} />{/if}
          <button class="takes" onclick={() => choose(takes)}>
            <span class="unseen">A move takes</span><Fruit force={takes} />
          </button>
        {:else if !sender.isOfficial}
          <p class="grow quiet">
            {input.isSpent
              ? 'To move from here, tap it again.'
              : 'Tap a lit territory to take it, or a rival’s to attack.'}
          </p>
        {/if}
        {#if sender.isOfficial}{@render records(from, player)}{/if}
      </div>
    {/if}
  {:else}
    <AfterEntry {input} />
  {/if}
</div>

<style>
  .bar {
    display: grid;
    flex: none;
    grid-template: var(--touch) var(--touch) / 100%;
    gap: 0.25rem;
  }
  .bar :global(.line) {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    font-size: 0.92rem;
    line-height: 1.1;
  }
  .bar :global(.line > button) {
    padding-inline: 0.4rem;
    white-space: nowrap;
  }
  .bar :global(.line:not(.even) > button) {
    flex: none;
  }
  .bar :global(.even > button) {
    flex: 1 1 auto;
  }
  .bar :global(.both) {
    grid-row: 1 / -1;
  }
  .bar :global(.close) {
    width: 2.4rem;
  }
  .sideways {
    overflow: auto hidden;
    scrollbar-width: none;
  }
  .takes {
    position: relative;
    overflow: hidden;
    border-color: var(--gold-deep);
    background: var(--night);
  }
</style>
