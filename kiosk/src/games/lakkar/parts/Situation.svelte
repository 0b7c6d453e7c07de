<script lang="ts">
  import { seated } from '../../../api/players';
  import { useGame } from '../game';
  import Scene from './Scene.svelte';
  import Tallies from './Tallies.svelte';
  import Who from './Who.svelte';

  /** Whatever the table is doing now. */
  const live = useGame();
  const game = $derived(live.state);
  const tallies = $derived(game.episodes.at(-1)?.tallies);
</script>

{#if game.scene}
  <Scene scene={game.scene} />
{:else if game.phase === 'calling' && game.caller}
  <section class="cue" aria-label="The next scene">
    <p class="label">Scene {(game.episodes.at(-1)?.scenes ?? 0) + 1}</p>
    <p class="large" data-landing><Who id={game.caller} /> calls</p>
  </section>
  {#if game.last_scene}<Scene scene={game.last_scene} isOver />{/if}
{:else if game.phase === 'vote'}
  <section class="cue" aria-label="The vote">
    <p class="label">The vote</p>
    <p class="large" data-landing>Who played both their poles best?</p>
    <p class="row">
      <span class="quiet">{game.awaited.length > 0 ? 'Waiting for' : 'Every ballot is in.'}</span>
      {#each game.awaited as id (id)}<Who {id} />{/each}
    </p>
  </section>
{:else if game.phase === 'cell'}
  <section class="cue" aria-label="The cell so far">
    <p class="label">Special Circumstances{game.ship ? ` · ${game.ship}` : ''}</p>
    <p class="large">The cell is forming</p>
    {#each seated(game) as [id, { gaps }] (id)}
      <p class="member">
        <Who {id} /><span class={{ quiet: gaps.length > 0 }}>
          {gaps.length > 0 ? `${gaps.length} to settle` : 'Ready'}
        </span>
      </p>
    {/each}
  </section>
{:else if tallies}
  <Tallies {tallies} />
{:else}
  <section class="cue" aria-label="The end"><p class="large">The file is closed</p></section>
{/if}

<style>
  .cue {
    display: grid;
    gap: 0.25em;
    padding: 0.7em 0.85em;
    border: 1px solid var(--gold-deep);
    border-radius: 0.5em;
    background: linear-gradient(120deg, #10384a, #0b1a28 70%);
  }
  .large {
    font-size: 1.6em;
    line-height: 1.25;
  }
  .row {
    gap: 0.2em 0.8em;
  }
  .member {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    color: var(--green);
  }
  .member > :global(:first-child) {
    color: var(--ivory);
  }
  .member > span {
    flex: none;
  }
</style>
