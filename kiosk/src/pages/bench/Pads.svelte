<script lang="ts">
  import { untrack } from 'svelte';
  import { request } from '../../api/request';
  import type { BenchPads, PadList, Seat } from '../../api/generated';
  import { Polled } from '../../api/polled.svelte';
  import { attempt } from '../../api/attempt';
  import Pad from './Pad.svelte';

  const RETRY_AFTER = 1000;

  const { token, seats }: { token: string | undefined; seats: Seat[] } = $props();
  const pass = untrack(() => token);
  const bench = new Polled<BenchPads>(() => '/bench/pads', pass, 120);
  const hub = new Polled<PadList>(() => '/pads', pass, 600);
  const pads = $derived(bench.value?.pads ?? []);
  let screens = $state.raw<ImageBitmap>();
  let drawn = $state<string>();
  let isFetching = $state(false);

  // One picture holds every screen, and is fetched only when one of them has changed.
  $effect(() => {
    if (pads.length > 0 && bench.value?.screens !== drawn && !isFetching) void fetchScreens(bench.value?.screens);
  });

  async function fetchScreens(version: string | undefined): Promise<void> {
    isFetching = true;
    try {
      const fresh = await createImageBitmap(await (await request('/bench/pads.png', { token })).blob());
      screens?.close();
      [screens, drawn] = [fresh, version];
    } catch {
      await new Promise((resume) => setTimeout(resume, RETRY_AFTER));
    }
    isFetching = false;
  }

  async function refresh(): Promise<void> {
    await Promise.all([bench.refresh(), hub.refresh()]);
  }

  async function add(): Promise<void> {
    await attempt(() => request('/bench/pads', { token, method: 'POST' }));
    await refresh();
  }
</script>

<section class="stack" aria-labelledby="pads">
  <h2 id="pads" class="ruled">Dice pads</h2>
  <header class="row">
    <p class="quiet">
      Each runs the real firmware's logic. Give one to a player, and slap it when the game calls for their dice.
    </p>
    <button class="gold" onclick={add}>Plug in a pad</button>
  </header>
  {#if pads.length > 0}
    <ul>
      {#each pads as pad, index (pad.id)}
        {const report = $derived(hub.value?.pads.find(({ id }) => id === pad.id))}
        <Pad {token} {pad} {index} {report} {seats} {screens} onchange={refresh} />
      {/each}
    </ul>
  {/if}
</section>

<style>
  header p {
    flex: 1 1 16rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17.5rem, 100%), 1fr));
    gap: var(--gap);
  }
</style>
