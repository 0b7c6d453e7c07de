<script lang="ts">
  import type { Privacy, Programme } from '../api/generated';
  import { attempt } from '../api/notice.svelte';
  import { Polled } from '../api/polled.svelte';
  import { api } from '../api/request';

  /** Opens a game to the public, or closes it. */
  const { id, token }: { id: string; token: string } = $props();
  const programme = new Polled<Programme>('/games', () => token, 5000);
  const game = $derived(programme.value?.games.find((it) => it.id === id));

  const choose = (body: Privacy): Promise<unknown> =>
    attempt(async () => {
      await api(`/games/${id}/privacy`, { method: 'PUT', token, body });
      await programme.refresh();
    });
</script>

{#if game}
  <div class="row">
    <p class="grow" role="status">
      {#if game.private}
        <b>Private.</b> Only a device that has joined it
      {:else}
        <b>Open.</b> Anybody
      {/if}
      can see <a href="/watch/{id}" target="_blank">its page</a> and
      <a href="/kiosk/{id}" target="_blank">its big screen</a>.
    </p>
    <button onclick={() => choose({ private: !game.private })}>
      {game.private ? 'Open to spectators' : 'Close to spectators'}
    </button>
  </div>
{/if}

<style>
  p {
    flex-basis: 12rem;
  }
</style>
