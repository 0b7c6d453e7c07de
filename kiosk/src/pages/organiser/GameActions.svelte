<script lang="ts">
  import type { Listing } from '../../api/generated';
  import { succeeds } from '../../api/notice.svelte';
  import { request, type Call } from '../../api/request';
  import Confirm from '../../ui/Confirm.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  const { token, game, onchange }: { token: string; game: Listing; onchange: () => Promise<void> } = $props();
  let title = $state<string>();
  let isDeleting = $state(false);

  const send = (call: Call): Promise<boolean> =>
    succeeds(request(`/games/${game.id}`, { token, ...call }).then(onchange));

  async function retitle(): Promise<void> {
    if (await send({ method: 'PATCH', body: { title } })) title = undefined;
  }

  function remove(): Promise<boolean> {
    const sent = send({ method: 'DELETE' });
    void sent.then((isGone) => isGone && (location.hash = 'bin'));
    return sent;
  }
</script>

<p class="columns">
  <button onclick={() => (title = game.title)}>Retitle</button>
  {#if !game.started}<a class="button" href="#edit-{game.id}">Change seats or floor</a>{/if}
  <a class="button" href="#copy-{game.id}">Make a copy</a>
  <button onclick={() => (isDeleting = true)}>Delete</button>
</p>

{#if title !== undefined}
  <Sheet title="Retitle the game" onclose={() => (title = undefined)}>
    <form class="stack" onsubmit={retitle}>
      <label>Its title <input bind:value={title} maxlength="120" required /></label>
      <button class="gold">Save the title</button>
    </form>
  </Sheet>
{:else if isDeleting}
  <Confirm
    question="Delete {game.title}?"
    answer="Put it in the bin"
    onconfirm={remove}
    onclose={() => (isDeleting = false)}
  >
    {game.started && !game.finished ? 'It is being played, and every screen will lose it.' : ''} You can bring it back until
    you empty the bin.
  </Confirm>
{/if}
