<script lang="ts">
  import { discardDrafts, Draft } from '../../api/draft.svelte';
  import type { Created, NewGame } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { api, randomKey } from '../../api/request';
  import Loaded from '../../ui/Loaded.svelte';
  import { UNMADE_GAME, type SetupProps } from '../../ui/setup';
  import { componentOf, games } from '../games';

  const { token, onmade }: { token: string; onmade: (game: Created) => Promise<void> } = $props();
  const draft = new Draft(UNMADE_GAME, () => ({ ruleset: 'mornington', title: '' }));
  const { ruleset, title } = $derived(draft.value);
  let setup = $state.raw<unknown>();
  const game = $derived(games[ruleset]);
  const load = $derived(componentOf<SetupProps>(ruleset, 'Setup'));
  let isPrivate = $derived(game?.isPrivate === true);
  const body: NewGame = $derived({ ruleset, title: title.trim() || game?.title, private: isPrivate, setup });
  // One key for one form, so that a second tap makes no second game.
  const submission = $derived({ body, headers: { 'Idempotency-Key': randomKey() } });

  async function make(): Promise<void> {
    await attempt(async () => {
      const made = await api<Created>('/games', { token, ...submission, timeout: 20_000 });
      discardDrafts(UNMADE_GAME);
      await onmade(made);
    });
  }
</script>

<form class="stack" onsubmit={make}>
  <h2 class="ruled">A new game</h2>
  <div class="columns">
    <label>
      Game
      <select bind:value={draft.value.ruleset} onchange={() => (setup = undefined)}>
        {#each Object.entries(games) as [name, { title }] (name)}<option value={name}>{title}</option>{/each}
      </select>
    </label>
    <label>Title <input bind:value={draft.value.title} maxlength="120" placeholder={game?.title} /></label>
  </div>
  {#if load}{#key load}<Loaded {load} props={{ onchange: (made: unknown) => (setup = made) }} />{/key}{/if}
  <label class="tick"><input type="checkbox" bind:checked={isPrivate} /> Private: only those with a code see it</label>
  <button class="gold" disabled={!setup}>Make the game</button>
</form>

<style>
  /* A game's setup may put two panels side by side. */
  form :global(.halves) {
    display: grid;
    gap: var(--gap);
  }
  @media (min-width: 760px) {
    form :global(.halves) {
      grid-template-columns: var(--columns, 2fr 3fr);
    }
  }
  button {
    min-height: 3.2rem;
    font-size: 1.2rem;
  }
</style>
