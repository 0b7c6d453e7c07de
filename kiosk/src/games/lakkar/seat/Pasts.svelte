<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import type { SharedPast } from '../../../api/generated';
  import { seated } from '../../../api/players';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import { toggled } from '../../../ui/toggled';
  import { useGame } from '../game';
  import Who from '../parts/Who.svelte';
  import { useSender } from '../sender';
  import CharacterPicker from './CharacterPicker.svelte';

  const { who }: { who: string } = $props();
  const live = useGame();
  const sender = useSender();
  const draft = new Draft(`past ${untrack(() => who)}`, () => ({ with: [] as string[], text: '' }));

  function recall(): void {
    void sender.sendAs(who, { type: 'recall', ...draft.value }, { draft });
  }

  const strikeOut = ({ number, text }: SharedPast): Promise<boolean> =>
    sender.sendAs(
      who,
      { type: 'forget', number },
      { saw: { pasts: [{ number, text }] }, words: `Strike out: ${text}` },
    );
</script>

<section class="panel stack">
  <h2>What went before</h2>
  {#each live.state.pasts.filter(({ between }) => between.includes(who)) as past (past.number)}
    <div class="row">
      <p class="grow">
        <span class="row">
          {#each past.between.filter((id) => id !== who) as id (id)}<Who {id} />{/each}
        </span>{past.text}
      </p>
      <button class="strike" aria-label="Strike out: {past.text}" onclick={() => strikeOut(past)}>✕</button>
    </div>
  {/each}
  <form class="stack" onsubmit={recall}>
    <CharacterPicker
      label="A past with"
      ids={seated(live.state).flatMap(([id]) => (id === who ? [] : [id]))}
      chosen={draft.value.with}
      onpick={(id: string) => (draft.value.with = toggled(draft.value.with, id))}
    />
    <label>What happened <textarea rows="2" maxlength="300" bind:value={draft.value.text}></textarea></label>
    <button disabled={draft.value.with.length === 0 || !draft.value.text.trim()}>Add this past</button>
    <DraftStatus {draft} />
  </form>
</section>

<style>
  .strike {
    min-width: var(--touch);
  }
</style>
