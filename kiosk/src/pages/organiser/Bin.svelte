<script lang="ts">
  import type { BinnedGame, Created } from '../../api/generated';
  import { attempt, succeeds } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { request } from '../../api/request';
  import { counted } from '../../api/words';
  import Confirm from '../../ui/Confirm.svelte';
  import { games } from '../games';

  const { token, onrestored }: { token: string; onrestored: (game: Created) => Promise<void> } = $props();
  const bin = new Polled<BinnedGame[]>('/bin', () => token, 3000);
  const binned = $derived(bin.value ?? []);
  let isEmptying = $state(false);

  const restore = (game: BinnedGame): Promise<void> =>
    attempt(() =>
      request(`/bin/${game.id}/restore`, { token, method: 'POST', timeout: 60_000 }).then(() => onrestored(game)),
    );

  async function empty(): Promise<boolean> {
    const isEmptied = await succeeds(request('/bin', { token, method: 'DELETE', timeout: 60_000 }));
    await bin.refresh();
    return isEmptied;
  }
</script>

<section class="panel stack" aria-label="The bin">
  <h2>The bin</h2>
  {#each binned as game (game.id)}
    <div class="row">
      <p class="grow">
        <b><bdi>{game.title}</bdi></b> <span class="quiet">· {games[game.ruleset]?.title ?? game.ruleset}</span>
      </p>
      <button aria-label="Bring it back: {game.title}" onclick={() => restore(game)}>Bring it back</button>
    </div>
  {:else}
    <p class="quiet">It is empty. A deleted game waits here, and can be brought back.</p>
  {/each}
  {#if binned.length > 0}<button onclick={() => (isEmptying = true)}>Empty the bin</button>{/if}
</section>

{#if isEmptying}
  <Confirm
    question="Erase {counted(binned.length, 'game')} for good?"
    answer="Erase for good"
    onconfirm={empty}
    onclose={() => (isEmptying = false)}
  >
    The hub’s snapshots lose them too, and so does each stick when it is next plugged in. This cannot be undone.
  </Confirm>
{/if}
