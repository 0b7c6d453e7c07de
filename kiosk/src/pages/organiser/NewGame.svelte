<script lang="ts">
  import { games, UNMADE_GAME } from '../games';
  import { api, randomKey } from '../../api/request';
  import { discardDrafts, Draft } from '../../api/draft.svelte';
  import type { Created, NewGame } from '../../api/generated';
  import Loaded from '../../ui/Loaded.svelte';
  import { attempt } from '../../api/attempt';

  const { token, onmade }: { token: string; onmade: (game: Created) => Promise<void> } = $props();
  const draft = new Draft(UNMADE_GAME, () => ({ ruleset: 'mornington', title: '' }));
  const { ruleset, title } = $derived(draft.value);
  let setup = $state.raw<unknown>();
  const game = $derived(games[ruleset]);
  let isPrivate = $derived(game?.isPrivate === true);
  const body: NewGame = $derived({ ruleset, title: title.trim() || game?.title, private: isPrivate, setup });
  // One key for one form, so that a second tap makes no second game.
  const submission = $derived({ body, headers: { 'Idempotency-Key': randomKey() } });

  async function make(event: Event): Promise<void> {
    event.preventDefault();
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
  {#if game}{#key game}<Loaded load={game.setup} props={{ onchange: (made: unknown) => (setup = made) }} />{/key}{/if}
  <label class="tick"><input type="checkbox" bind:checked={isPrivate} /> Private: only those with a code see it</label>
  <button class="gold" disabled={!setup}>Make the game</button>
</form>

<style>
  button {
    min-height: 3.2rem;
    font-size: 1.2rem;
  }
</style>
