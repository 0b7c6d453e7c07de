<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import type { Accepted } from '../../../api/generated';
  import { recall, remember } from '../../../api/storage';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import CardWriter, { isWhole, type Slot } from './CardWriter.svelte';
  import type { Seat } from './seat';

  /** A seat's rhyme cards. The hub never shows one again, so only the phone that handed it in knows its words. */
  const { seat }: { seat: Seat } = $props();
  const { live, desk, id, sender } = untrack(() => seat);
  const key = `handed in ${live.id} ${id}`;
  let handed = $state.raw(recall<{ seq: number; cards: Slot[] }>(key, { seq: 0, cards: [] }));
  const latest = $derived(live.view.feed.findLast((line) => line.kind === 'cards' && line.seat === id));
  const penned = $derived(seat.courtier.penned);
  const draft = new Draft<Slot[]>(`cards ${id}`, () =>
    Array.from({ length: desk.cards_each }, (_, index) => {
      if (index >= penned) return { face: '', back: '' };
      return (handed.seq === latest?.seq && handed.cards[index]) || null;
    }),
  );
  let isChanging = $state(false);
  $effect.pre(() => {
    if (draft.isChanged) isChanging = true;
  });

  async function handIn(): Promise<void> {
    const cards = $state.snapshot(draft.value);
    const keep = cards.flatMap((card, index) => (card ? [] : index));
    const pairs = cards.filter((card) => card !== null).filter(isWhole);
    const onaccepted = ({ seq }: Accepted): void => {
      // A shared tablet forgets them, since the next player could look.
      if (!sender.isOfficial) remember(key, (handed = { seq, cards: [...keep.map(() => null), ...pairs] }));
      isChanging = false;
    };
    await seat.send(
      { type: 'pen', pairs, keep },
      { draft, onaccepted, saw: { players: { [id]: { penned } } }, words: 'Hand in rhyme cards' },
    );
  }
</script>

{#if seat.offers.pen && penned && !isChanging}
  <div class="panel row">
    <p class="grow"><b>{penned} of {desk.cards_each} cards handed in.</b> Now wait for the start.</p>
    <button onclick={() => (isChanging = true)}>Change them</button>
  </div>
{:else if seat.offers.pen}
  <CardWriter bind:cards={draft.value} isShared={sender.isOfficial} onsubmit={handIn}>
    <DraftStatus {draft} />
  </CardWriter>
{:else if draft.isChanged}
  <div class="panel row" role="status">
    <p class="grow">The game began before your last cards were handed in, so they are not in the deck.</p>
    <button onclick={() => draft.discard()}>Understood</button>
  </div>
{/if}
