<script lang="ts">
  import { untrack } from 'svelte';
  import type { DrillView } from '../../api/generated';
  import { Polled } from '../../api/polled.svelte';
  import Badge from '../../ui/Badge.svelte';
  import Score from './clerk/Score.svelte';
  import { minutesAndSeconds, useGame } from './game';
  import FloorMap from './parts/FloorMap.svelte';

  const LINES_SHOWN = 4;

  /** The big screen during a drill: the bots' floor, with the latest move picked out. */
  const live = useGame();
  const game = $derived(live.state);
  const drill = new Polled<DrillView>(`/games/${live.id}/drill`, undefined, 1000);
  const { seconds_left: left = null, score = null } = $derived(drill.value ?? ({} as Partial<DrillView>));
  const lines = $derived(
    live.view.feed
      .filter(({ seat }) => seat)
      .slice(-LINES_SHOWN)
      .reverse(),
  );
  let changed = $state.raw<string[]>([]);
  let before = untrack(() => game.territories);

  $effect(() => {
    const now = game.territories;
    if (now === before) return;
    changed = Object.keys(now).filter((at) => JSON.stringify(now[at]) !== JSON.stringify(before[at]));
    before = now;
  });
</script>

<main>
  <FloorMap {game} memory="kiosk {live.id}" fills lights={Object.fromEntries(changed.map((at) => [at, 'chosen']))} />
  <aside class="stack">
    <h1 class="ruled">A clerk’s drill</h1>
    {#if score}
      <Score {score} />
    {:else if left === null}
      <p class="centred">Tap Begin on the phone, and enter each move that you see here.</p>
    {:else}
      <p class="display centred time" role="timer">{minutesAndSeconds(left * 1000)}</p>
      <ol class="stack" aria-label="The latest moves">
        {#each lines as { seat = '', text }, index (index)}
          {const player = $derived(game.players[seat])}
          <li class={['strip framed', { quiet: index > 0 }]}>
            {#if player}<Badge {player} bare />{/if}
            <p>{text}</p>
          </li>
        {/each}
      </ol>
    {/if}
  </aside>
</main>

<style>
  main {
    --turn-inset: auto auto 0 100%;
    --gap: 0.5em;
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 100% / 1fr 15em;
    gap: 0.8em;
    padding: 0.7em;
    font-size: min(1.9vw, 3.4vh);
  }
  aside {
    overflow: hidden;
  }
  h1 {
    font-size: 1.2em;
  }
  .time {
    font-size: 2.4em;
  }
  li {
    gap: 0.5em;
    padding: 0.4em 0.5em;
    line-height: 1.15;
  }
  li:first-child {
    border-color: var(--gold);
    font-weight: 800;
  }
  li > :global(.badge) {
    flex: none;
    font-size: 1.6em;
  }
</style>
