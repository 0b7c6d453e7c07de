<script lang="ts">
  import { Draft } from '../../../api/draft.svelte';
  import type { ModeratorNote } from '../../../api/generated';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import SavedFields from '../../../ui/SavedFields.svelte';
  import { useSender } from '../sender';
  import { useSecrets } from './secrets.svelte';

  const sender = useSender();
  const secrets = useSecrets();
  const fresh = new Draft('new note', () => ({ note: '' }));
  const noteOf = (number: number): ModeratorNote | undefined =>
    secrets.current?.notes.find((it) => it.number === number);
  /** It never falls, since another device may throw away a note that is being changed here. */
  let highest = $state(0);

  $effect(() => {
    const last = secrets.current?.notes.at(-1)?.number ?? 0;
    if (last > highest) highest = last;
  });

  function keep(): void {
    void sender.send({ type: 'note', ...fresh.value }, { draft: fresh, words: 'A new private note' });
  }

  function change(number: number, note: string, draft: Draft<{ note: string }>): Promise<boolean> {
    const old = noteOf(number);
    if (!old) return sender.send({ type: 'note', note }, { draft, words: 'A new private note' });
    return sender.send(
      { type: 'note', number, note },
      {
        saw: { note_revisions: { [number]: old.revision } },
        draft,
        words: `Change private note ${number}`,
        // The feed brings no notes, and until they are asked for again this one would read as somebody else's.
        onaccepted: ({ seq }) => {
          Object.assign(old, { note: note.trim(), revision: seq });
          if (draft.isChanged) draft.keepMine();
        },
      },
    );
  }
</script>

<h2>Private notes</h2>
<p class="quiet">Only the moderator’s and the organiser’s codes can read these. Empty a note to throw it away.</p>
<form class="stack" onsubmit={keep}>
  <label>A new note <textarea rows="3" maxlength="2000" bind:value={fresh.value.note}></textarea></label>
  <button class="gold" disabled={!fresh.value.note.trim()}>Keep the note</button>
  <DraftStatus draft={fresh} />
</form>
{#each Array.from({ length: highest }, (_, place) => highest - place) as number (number)}
  <SavedFields
    name="note {number}"
    boxes={{ note: { label: `Note ${number}`, limit: 2000 } }}
    saved={noteOf(number)}
    isGone={!noteOf(number)}
    onsave={({ note }, _, draft) => change(number, note, draft)}
  />
{/each}
