<script lang="ts">
  import { fetchFile } from '../../api/files';
  import type { BenchPads, PadList, Seat } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { pause } from '../../api/pause';
  import { Polled } from '../../api/polled.svelte';
  import { request } from '../../api/request';
  import Pad from './Pad.svelte';

  const RETRY_AFTER = 1000;

  const { token, seats }: { token: string | undefined; seats: Seat[] } = $props();
  const bench = new Polled<BenchPads>('/bench/pads', () => token, 120);
  const hub = new Polled<PadList>('/pads', () => token, 600);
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
      const fresh = await createImageBitmap(await fetchFile('/bench/pads.png', { token }));
      screens?.close();
      [screens, drawn] = [fresh, version];
    } catch {
      await pause(RETRY_AFTER);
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
    <ul class="cells">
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
    --cell: 17.5rem;
  }
</style>
