<script lang="ts">
  import { untrack } from 'svelte';
  import type { CardsRead, StoryView } from '../hub/generated';
  import { Polled } from '../hub/polled.svelte';
  import Badge from '../parts/Badge.svelte';
  import EncodingSheet from '../parts/EncodingSheet.svelte';
  import { FILE_TYPES, needsEncoding } from '../parts/text-file';
  import type { Desk } from './desk.svelte';

  const { desk, players }: { desk: Desk; players: Record<string, { seat: number; name: string }> } = $props();
  const story = new Polled<StoryView>(
    () => `/games/${desk.live.id}/story`,
    untrack(() => desk.live.pass?.token),
    5000,
  );
  let typed = $state('');
  let outcome = $state('');
  let undecoded = $state.raw<ArrayBuffer>();

  function add(body: Blob | undefined, isTyped = false): Promise<void> | undefined {
    outcome = '';
    const tell = async (answer: Response): Promise<void> => {
      const { read, added } = (await answer.json()) as CardsRead;
      outcome = `Read ${read}, of which ${added} ${added === 1 ? 'is' : 'are'} new.`;
      if (isTyped) typed = '';
    };
    return body && desk.call('premises', { body, timeout: 20_000 }, tell);
  }
</script>

<p class="row">
  <span class="grow">{desk.view.undealt} in the pile</span>
  <button
    class="gold"
    disabled={desk.view.undealt === 0}
    onclick={() => desk.call('deal', { method: 'POST' }, () => story.refresh())}
  >
    Deal to the players
  </button>
</p>
<label>
  Cards written on paper, one to a line
  <textarea bind:value={typed} rows="3" placeholder="The Gardener: all things ripen"></textarea>
</label>
<button disabled={!typed.trim()} onclick={() => add(new Blob([typed]), true)}>Add to the pile</button>
<label>
  Or from a spreadsheet or a text file
  <input
    type="file"
    accept={FILE_TYPES}
    onchange={async ({ currentTarget }) => {
      const file = currentTarget.files?.[0];
      undecoded = await needsEncoding(file);
      if (!undecoded) await add(file);
      currentTarget.value = '';
    }}
  />
</label>
<EncodingSheet bind:bytes={undecoded} ontext={add} />
<p role="status">{outcome}</p>
<ul aria-label="Dealt">
  {#each story.value?.premises ?? [] as { player, character, text }, index (index)}
    {const holder = $derived(players[player])}
    <li>
      {#if holder}<Badge player={holder} />{/if} <span class="quiet">{character}:</span>
      {text}
    </li>
  {/each}
</ul>
