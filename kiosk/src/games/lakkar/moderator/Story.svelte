<script lang="ts">
  import { Draft } from '../../../api/draft.svelte';
  import type { InventedName } from '../../../api/generated';
  import { seated } from '../../../api/players';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import SavedFields from '../../../ui/SavedFields.svelte';
  import { MODERATOR, useGame } from '../game';
  import CharacterPicker from '../seat/CharacterPicker.svelte';
  import NameIdeas from '../seat/NameIdeas.svelte';
  import { useSender } from '../sender';

  const stock = ['The Empress', 'The Emperor', 'A general', 'A spymaster', 'A rogue from the Culture'];

  /** The moderator's characters, and trouble to throw at the cell. */
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const newcomer = new Draft('new character', () => ({ name: '', text: '' }));
  const thread = new Draft('new thread', () => ({ name: '', text: '', advantage: false, about: '' }));

  function introduce(): void {
    void sender.send({ type: 'introduce', ...newcomer.value }, { draft: newcomer });
  }

  function complicate(): void {
    const { about, ...fields } = thread.value;
    void sender.sendAs(about || MODERATOR, { type: 'complicate', ...fields }, { draft: thread });
  }
</script>

<section class="panel stack">
  <h2>Recurring characters</h2>
  {#each Object.entries(game.recurring) as [id, { name, text, retired }] (id)}
    <details>
      <summary>{name}{retired ? ' (written out)' : ''}</summary>
      <div class="stack">
        <SavedFields
          name="character {id}"
          boxes={{ name: { label: 'Called', limit: 120 }, text: { label: 'Known as', limit: 300 } }}
          saved={{ name, text }}
          onsave={(texts, was, draft) =>
            sender.send(
              { type: 'introduce', id, ...texts },
              { saw: { recurring: { [id]: was } }, draft, words: `Change ${name}` },
            )}
        />
        <button
          onclick={() =>
            sender.send(
              { type: 'retire', id, retired: !retired },
              { words: `${retired ? 'Bring back' : 'Write out'} ${name}` },
            )}
        >
          {retired ? 'Bring back' : 'Write out'}
        </button>
      </div>
    </details>
  {/each}
  <form class="stack" onsubmit={introduce}>
    <label>A new character <input bind:value={newcomer.value.name} maxlength="120" autocomplete="off" /></label>
    <NameIdeas
      kinds={['lakkar', 'culture']}
      onpick={({ short, full }: InventedName) => (newcomer.value = { name: short, text: newcomer.value.text || full })}
    />
    <label>What everybody knows of them <input bind:value={newcomer.value.text} maxlength="300" list="stock" /></label>
    <datalist id="stock">
      {#each stock as value (value)}<option {value}></option>{/each}
    </datalist>
    <button class="gold" disabled={!newcomer.value.name.trim()}>Introduce</button>
    <DraftStatus draft={newcomer} />
  </form>
</section>

<form class="panel stack" onsubmit={complicate}>
  <h2>Complications</h2>
  <div class="row">
    {#each game.pitch?.complications ?? [] as idea (idea.name)}
      <button
        type="button"
        aria-pressed={thread.value.name === idea.name}
        onclick={() => (thread.value = { ...thread.value, ...idea, advantage: false })}
      >
        {idea.name}
      </button>
    {/each}
  </div>
  <label>Headline <input bind:value={thread.value.name} maxlength="120" autocomplete="off" /></label>
  <label>Details <textarea rows="2" bind:value={thread.value.text} maxlength="300"></textarea></label>
  <CharacterPicker
    label="For one player only"
    ids={seated(game).map(([id]) => id)}
    chosen={[thread.value.about]}
    onpick={(id: string) => (thread.value.about = thread.value.about === id ? '' : id)}
  />
  <label class="tick"><input type="checkbox" bind:checked={thread.value.advantage} /> It is an advantage</label>
  <button class="gold" disabled={!thread.value.name.trim()}>Bring it into play</button>
  <DraftStatus draft={thread} />
</form>
