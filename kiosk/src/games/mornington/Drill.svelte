<script lang="ts">
  import type { DrillView } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { request } from '../../api/request';
  import { recall, remember } from '../../api/storage';
  import { leaveDrill, setUpDrill } from './clerk/drill';
  import Score from './clerk/Score.svelte';
  import { MoveInput } from './floor/move-input.svelte';
  import MoveMap from './floor/MoveMap.svelte';
  import { minutesAndSeconds, useGame, useSender } from './game';

  const PACES = { Gentle: 15, Brisk: 30, 'A real hall': 60 };
  const LENGTHS = { '20 seconds': 20, 'A minute': 60, 'Three minutes': 180 };

  const live = useGame();
  const input = new MoveInput(live, useSender());
  const path = `/games/${live.id}/drill`;
  const drill = new Polled<DrillView>(path, undefined, 500);
  const { played, seconds_left: left = null, score = null } = $derived(drill.value ?? ({} as Partial<DrillView>));
  const pace = $state(recall('drill pace', { moves_a_minute: PACES.Gentle, seconds: LENGTHS['A minute'] }));

  async function begin(): Promise<void> {
    remember('drill pace', pace);
    await attempt(() => request(path, { method: 'PUT', token: live.pass?.token, body: pace }));
    await drill.refresh();
  }
</script>

{#snippet choice(legend: string, field: keyof typeof pace, options: Record<string, number>)}
  <fieldset>
    <legend>{legend}</legend>
    <div class="choices">
      {#each Object.entries(options) as [name, value] (name)}
        <button aria-pressed={pace[field] === value} onclick={() => (pace[field] = value)}>
          {name}{#if field === 'moves_a_minute'}<small>{value} a minute</small>{/if}
        </button>
      {/each}
    </div>
  </fieldset>
{/snippet}

<main class="stack">
  <header class="strip">
    <h1 class="grow">Drill</h1>
    {#if left !== null && !score}<b class="display" role="timer">{minutesAndSeconds(left * 1000)}</b>{/if}
    <button onclick={leaveDrill}>Leave</button>
  </header>
  {#if score}
    <div class="panel stack">
      <Score {score} />
      <button class="gold" onclick={() => attempt(() => setUpDrill())}>Go again</button>
    </div>
  {:else if left !== null}
    <MoveMap {input} />
  {:else if played}
    <div class="panel stack">
      <p>Bots will play on the big screen. Enter each move here as you see it.</p>
      <ul class="stack quiet">
        {#if input.followsUnits}
          <li><b>A move:</b> stroke from where it starts to where it ends.</li>
          <li><b>A battle:</b> stroke from the attacker onto the defender, and confirm the sum.</li>
          <li><b>A purchase:</b> tap the territory, then the fruit.</li>
        {:else}
          <li><b>Land taken:</b> stroke from the player’s own land onto it.</li>
          <li><b>A battle:</b> stroke from the winner onto the loser.</li>
          <li><b>Land left empty:</b> tap it, then Leave it.</li>
        {/if}
      </ul>
      {@render choice('The pace', 'moves_a_minute', PACES)}
      {@render choice('For how long', 'seconds', LENGTHS)}
      <button class="gold" onclick={begin}>Begin</button>
      <p class="quiet">
        A big screen that is showing a game in play stays with it. Any other screen can open
        <a href="/bots/{played}" target="_blank">{location.host}/bots/{played}</a>.
      </p>
    </div>
  {/if}
</main>

<style>
  main {
    gap: 0.35rem;
    max-width: 64rem;
    height: 100dvh;
    min-height: 32rem;
    margin: auto;
    padding: 0.5rem;
  }
  header {
    gap: 0.8rem;
  }
  [role='timer'] {
    font-size: 1.5rem;
  }
  .panel {
    --gap: 0.8rem;
    align-self: center;
    max-width: 32rem;
  }
  ul {
    gap: 0.2rem;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.3rem;
  }
  .choices button {
    flex-direction: column;
    gap: 0.1rem;
    padding-inline: 0.2rem;
  }
  small {
    font-weight: 500;
  }
</style>
