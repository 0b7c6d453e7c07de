<script lang="ts">
  import { Draft } from '../../api/draft.svelte';
  import type { CardsRead, Offering, StoryView } from '../../api/generated';
  import { Polled } from '../../api/polled.svelte';
  import Badge from '../Badge.svelte';
  import DraftStatus from '../DraftStatus.svelte';
  import EncodingSheet from '../EncodingSheet.svelte';
  import { FILE_TYPES } from '../text-file';
  import type { Desk } from './desk.svelte';
  import List from './List.svelte';

  const { desk }: { desk: Desk } = $props();
  const story = new Polled<StoryView>(
    () => `/games/${desk.live.id}/story`,
    () => desk.live.pass?.token,
    5000,
  );
  const draft = new Draft('premises', () => '');
  const gist = ({ gift }: Offering): string => (gift.kind === 'premise' ? `${gift.character}: ${gift.text}` : '');
  let outcome = $state('');
  let encoding = $state<EncodingSheet>();

  async function add(body: Blob): Promise<boolean> {
    outcome = '';
    const tell = async (answer: Response): Promise<void> => {
      const { read, added } = (await answer.json()) as CardsRead;
      outcome = `Read ${read}, of which ${added} ${added === 1 ? 'is' : 'are'} new.`;
      await desk.pages.pile.turn('newest');
    };
    return desk.call('premises', { body, timeout: 20_000 }, tell);
  }
</script>

<p class="row">
  <span class="grow">{desk.view.undealt} in the pile</span>
  <button
    class="gold"
    disabled={desk.view.undealt === 0}
    onclick={() =>
      desk.call('deal', { method: 'POST' }, () => Promise.all([story.refresh(), desk.pages.pile.turn('newest')]))}
  >
    Deal to the players
  </button>
</p>
<label>
  Cards written on paper, one to a line
  <textarea bind:value={draft.value} rows="3" placeholder="The Gardener: all things ripen"></textarea>
</label>
<button
  disabled={!draft.value.trim() || draft.status === 'saving'}
  onclick={() => draft.save(() => add(new Blob([draft.value])))}
>
  Add to the pile
</button>
<DraftStatus {draft} />
<label>
  Or from a spreadsheet or a text file
  <input
    type="file"
    accept={FILE_TYPES}
    onchange={async ({ currentTarget }) => {
      await encoding?.open(currentTarget.files?.[0]);
      currentTarget.value = '';
    }}
  />
</label>
<EncodingSheet bind:this={encoding} ontext={add} />
<p role="status">{outcome}</p>
<List
  label="The pile"
  items={desk.view.pile}
  pages={desk.pages.pile}
  keyOf={({ number }) => number}
  fate={({ number }) => desk.outcomes.get(`undealt ${number}`) ?? 'It has left the pile.'}
  {gist}
>
  {#snippet content(card)}{gist(card)}{/snippet}
  {#snippet actions(card)}
    <span class="quiet one-line grow">{card.fan === null ? 'Typed in' : `From ${desk.senderOf(card)}`}</span>
    <button
      disabled={desk.outcomes.has(`undealt ${card.number}`)}
      onclick={() => desk.decide('delete', card, 'undealt')}
    >
      Remove
    </button>
  {/snippet}
  No cards here.
</List>
{#if story.value?.premises.length}<h2>Dealt</h2>{/if}
<ul aria-label="Dealt">
  {#each story.value?.premises ?? [] as { player, character, text }, index (index)}
    {const holder = $derived(desk.live.players[player])}
    <li>
      {#if holder}<Badge player={holder} />{/if} <span class="quiet">{character}:</span>
      {text}
    </li>
  {/each}
</ul>
