<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { fetchFile, saveFile } from '../../api/files';
  import type { Joined, Listing } from '../../api/generated';
  import { Live, provideLive } from '../../api/live.svelte';
  import { attempt } from '../../api/notice.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Spectators from '../../ui/Spectators.svelte';
  import { componentOf } from '../games';
  import GameRecords from '../history/GameRecords.svelte';
  import Codes from './Codes.svelte';
  import GameActions from './GameActions.svelte';
  import GameDevices from './GameDevices.svelte';
  import Print from './Print.svelte';

  const screens = [
    ['kiosk', 'Big screen'],
    ['console', 'Console'],
    ['clerk', 'Clerk'],
    ['commentary', 'Commentary'],
    ['watch', 'Spectators'],
    ['overlay', 'Stream overlay'],
  ];

  const { game, pass, onchange }: { game: Listing; pass: Joined; onchange: () => Promise<void> } = $props();
  const live = provideLive(untrack(() => new Live(game.id, pass, 'other')));
  const settings = $derived(componentOf(game.ruleset, 'Settings'));
  onMount(() => live.open());

  async function download(): Promise<void> {
    const file = await fetchFile(`/games/${game.id}/export`, { token: pass.token, timeout: 60_000 });
    saveFile(file, `game-${game.id}.json`);
  }
</script>

<section class="panel stack">
  <h2>{game.title}</h2>
  {#if live.hall?.disk_fault}<p class="fault" role="alert">{live.hall.disk_fault}</p>{/if}
  <p class="columns">
    {#each screens as [screen, name] (screen)}<a class="button" href="/{screen}/{game.id}" target="_blank">
        {name}
      </a>{/each}
    <button onclick={() => attempt(download)}>Export the log</button>
  </p>
  <Spectators id={game.id} token={pass.token} />
  <GameActions token={pass.token} {game} {onchange} />
</section>
<section class="panel stack">
  <h2>Afterwards</h2>
  <GameRecords {game}><a class="button" href="/event">The day’s games</a></GameRecords>
</section>
<Print token={pass.token} path="/games/{game.id}" name={game.id} seats={game.seats} />
<Codes token={pass.token} {game} />
<GameDevices token={pass.token} {game} />
{#if live.isLoaded && settings}
  <section class="panel stack">
    <h2>Players and options</h2>
    <Loaded load={settings} props={{}} />
  </section>
{/if}

<style>
  section:first-of-type h2 {
    font-size: 1.4rem;
    letter-spacing: 0;
  }
</style>
