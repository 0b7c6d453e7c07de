<script lang="ts">
  import { untrack } from 'svelte';
  import { discardDrafts, Draft } from '../../api/draft.svelte';
  import type { Created, NewGame } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { api, randomKey } from '../../api/request';
  import { games } from '../games';
  import SetupFields from './SetupFields.svelte';

  interface Props {
    token: string;
    /** A game to copy, or with `isEdit` to change. */
    original?: NewGame & { id: string; isEdit: boolean };
    onmade: (game: Created) => Promise<void>;
  }

  const { token, onmade, ...rest }: Props = $props();
  const original = untrack(() => rest.original);
  const form = original ? `${original.isEdit ? 'edit' : 'copy'} of ${original.id}` : 'unmade game';
  const draft = new Draft(form, () => ({
    ruleset: original?.ruleset ?? 'mornington',
    title: original?.title ?? '',
    isPrivate: original?.private ?? false,
  }));
  const { ruleset, title, isPrivate } = $derived(draft.value);
  let setup = $state.raw<unknown>();
  const game = $derived(games[ruleset]);
  const body: NewGame = $derived({ ruleset, title: title.trim() || game?.title, private: isPrivate, setup });
  // One key for one form, so that a second tap makes no second game.
  const submission = $derived({ body, headers: { 'Idempotency-Key': randomKey() } });

  async function edit({ id, title, private: wasPrivate }: NewGame & Created): Promise<Created> {
    await api(`/games/${id}/commands`, { token, body: { type: 'set-up', setup }, timeout: 20_000 });
    if (body.title !== title) await api(`/games/${id}`, { token, method: 'PATCH', body: { title: body.title } });
    if (isPrivate !== wasPrivate)
      await api(`/games/${id}/privacy`, { token, method: 'PUT', body: { private: isPrivate } });
    return { id };
  }

  const make = (): Promise<void> =>
    attempt(async () => {
      const made = await (original?.isEdit
        ? edit(original)
        : api<Created>('/games', { token, ...submission, timeout: 20_000 }));
      discardDrafts(form);
      await onmade(made);
    });

  /** Enter in a box must not make a game whose form is half filled. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
  }
</script>

<form class="stack" onsubmit={make} {onkeydowncapture}>
  <h2 class="ruled">{original ? `${original.isEdit ? 'Change' : 'A copy of'} ${original.title}` : 'A new game'}</h2>
  <div class="columns">
    <label>
      Game
      <select
        bind:value={draft.value.ruleset}
        disabled={Boolean(original)}
        onchange={() => ([setup, draft.value.isPrivate] = [undefined, game?.isPrivate === true])}
      >
        {#each Object.entries(games) as [name, { title }] (name)}<option value={name}>{title}</option>{/each}
      </select>
    </label>
    <label>Title <input bind:value={draft.value.title} maxlength="120" placeholder={game?.title} /></label>
  </div>
  <SetupFields {ruleset} {form} from={original?.setup} onchange={(made: unknown) => (setup = made)} />
  <label class="tick">
    <input type="checkbox" bind:checked={draft.value.isPrivate} /> Private: only those with a code see it
  </label>
  {#if original?.isEdit}<p class="quiet">Whoever stays in the game keeps their code. A new name gets a new one.</p>{/if}
  <button class="gold" disabled={!setup}>{original?.isEdit ? 'Save the changes' : 'Make the game'}</button>
</form>

<style>
  button {
    min-height: 3.2rem;
    font-size: 1.2rem;
  }
</style>
