<script lang="ts">
  import type { HubStatus, Listing, ScreenChoice, ScreenListing } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { request } from '../../api/request';
  import ScreenPanel from './ScreenPanel.svelte';

  const { token, games }: { token: string; games: Listing[] } = $props();
  const screens = new Polled<ScreenListing[]>('/screens', () => token, 2000);
  const hub = new Polled<HubStatus>('/hub', undefined, 10_000);
  const address = $derived(`${hub.value?.origin ?? ''}/screen`);
  let added = $state('');

  /** With no choice, the screen is forgotten. */
  async function choose(name: string, choice: Partial<ScreenChoice> | undefined): Promise<void> {
    const call = { token, method: choice ? 'PUT' : 'DELETE', body: choice };
    await attempt(() => request(`/screens?name=${encodeURIComponent(name)}`, call));
    await screens.refresh();
  }

  async function add(): Promise<void> {
    const name = added.trim().toLowerCase();
    if (!screens.value?.some((screen) => screen.name === name)) await choose(name, {});
    added = '';
  }
</script>

<form class="panel stack" onsubmit={add}>
  <h2>Big screens</h2>
  <p class="quiet">
    Open <b>{address}</b> on the main screen. Give each of the others a name, as in <b>{address}?name=foyer</b>, and it
    appears here.
  </p>
  <div class="columns">
    <label>Or set one up beforehand <input bind:value={added} required maxlength="40" placeholder="Its name" /></label>
    <button>Add a screen</button>
  </div>
</form>
{#each screens.value ?? [] as screen (screen.name)}
  <ScreenPanel
    {screen}
    games={games.filter((game) => !game.private)}
    onchoose={(choice) => choose(screen.name, choice)}
  />
{/each}
