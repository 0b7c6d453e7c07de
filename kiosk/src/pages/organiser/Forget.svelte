<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Traces } from '../../api/generated';
  import { attempt, succeeds } from '../../api/notice.svelte';
  import { api, request } from '../../api/request';
  import Confirm from '../../ui/Confirm.svelte';
  import { toggled } from '../../ui/toggled';

  const timeout = 120_000;

  const { token, name = '' }: { token: string; name?: string } = $props();
  let typed = $state(untrack(() => name));
  let found = $state.raw<Traces & { name: string; isForgotten: boolean }>();
  let spare = $state.raw<string[]>([]);
  let isAsking = $state(false);
  /** The texts that have been dealt with, each after its game's id. */
  let settled = $state.raw<string[]>([]);
  const played = $derived(found?.games.filter(({ players }) => players.length > 0) ?? []);
  const mentions = $derived(
    found?.games.flatMap(({ id, title, mentions }) => mentions.map((text) => ({ id, title, text, key: id + text }))) ??
      [],
  );

  const search = (): Promise<void> =>
    attempt(async () => {
      const traces = await api<Traces>('/traces', { token, body: { name: typed }, timeout });
      [found, spare, settled] = [{ ...traces, name: typed, isForgotten: false }, [], []];
    });

  async function forget(): Promise<boolean> {
    const isDone = await succeeds(request('/forget', { token, body: { name: found?.name, spare }, timeout }));
    if (isDone && found) found = { ...found, isForgotten: true };
    return isDone;
  }

  const redact = ({ id, text, key }: (typeof mentions)[number]): Promise<void> =>
    attempt(async () => {
      await request(`/games/${id}/commands`, { token, body: { type: 'redact', text }, timeout });
      settled = [...settled, key];
    });

  onMount(() => {
    if (!typed) return;
    // The name must not stay in the browser's history.
    history.replaceState(null, '', '#this-hub');
    void search();
  });
</script>

<section class="panel stack" aria-label="Forget a person">
  <h2>Forget a person</h2>
  <form class="strip" onsubmit={search}>
    <input
      bind:value={typed}
      aria-label="Their name"
      placeholder="Their name, as the screens show it"
      maxlength="120"
      required
    />
    <button>Find them</button>
  </form>
  {#if found}
    {#if found.isForgotten}
      <p class="good" role="status"><b>They are forgotten.</b> Their seats now say “Anonymous”.</p>
    {:else}
      {#each played as { id, title, players } (id)}
        <label class="tick">
          <input type="checkbox" checked={!spare.includes(id)} onchange={() => (spare = toggled(spare, id))} />
          <span><b><bdi>{title}</bdi></b>, as <bdi>{players.join(' and ')}</bdi></span>
        </label>
      {/each}
      <p class="quiet">
        {found.listed ? 'They are on the event’s list.' : ''}
        {played.length > 0
          ? 'Untick any game in which that is somebody else.'
          : 'No game has a player of that name, outside the bin.'}
      </p>
      <button class="red" onclick={() => (isAsking = true)}>Forget <bdi>{found.name}</bdi></button>
    {/if}
    {#if mentions.length > 0}
      <h3>These may name them, and stay unless you remove them</h3>
      <ul class="stack">
        {#each mentions.filter(({ key }) => !settled.includes(key)) as mention (mention.key)}
          <li class="row" aria-label={mention.text}>
            <p class="grow"><q>{mention.text}</q> <span class="quiet">· <bdi>{mention.title}</bdi></span></p>
            <button onclick={() => (settled = [...settled, mention.key])}>Keep</button>
            <button onclick={() => redact(mention)}>Remove</button>
          </li>
        {/each}
      </ul>
    {/if}
  {/if}
</section>

{#if isAsking}
  <Confirm
    question="Forget {found?.name}?"
    answer="Forget them for good"
    onconfirm={forget}
    onclose={() => (isAsking = false)}
  >
    Their name goes from those games, the event, the bin and the snapshots. Their moves stay. This cannot be undone.
  </Confirm>
{/if}

<style>
  form {
    gap: 0.4rem;
  }
  li p {
    flex-basis: 14rem;
  }
</style>
