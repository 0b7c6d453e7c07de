<script lang="ts">
  import { request } from '../../api/request';
  import type { Gift, Offering } from '../../api/generated';
  import Tabs from '../Tabs.svelte';
  import type { Desk } from './desk.svelte';
  import List from './List.svelte';

  const SHOWN = 20;
  const headings: Record<Gift['kind'], string> = {
    name: 'would like to be called',
    question: 'asks',
    premise: 'wrote a premise',
    work: 'names their unit',
    photo: 'sent a photo',
  };

  const { desk }: { desk: Desk } = $props();
  const offerings = $derived(desk.view.offerings);
  // A game may be waiting on a Plant Manager, so theirs come first.
  const waiting = $derived(
    offerings.filter(({ approved }) => !approved).sort((a, b) => +!a.commission - +!b.commission),
  );
  const approved = $derived(offerings.filter(({ approved }) => approved).reverse());
  const keyOf = ({ number }: Offering): number => number;
  const gist = ({ gift }: Offering): string => (gift.kind === 'photo' ? 'A photo' : gift.text);
  let chosen = $state<'Waiting' | 'Approved'>('Waiting');

  /** An image's own request cannot carry the token. */
  function load(image: HTMLImageElement): () => void {
    const path = `/games/${desk.live.id}/photos/${image.dataset['number'] ?? ''}`;
    request(path, { token: desk.live.pass?.token, timeout: 20_000 })
      .then(async (answer) => (image.src = URL.createObjectURL(await answer.blob())))
      .catch(() => (image.alt = 'The photo could not be fetched'));
    return () => {
      URL.revokeObjectURL(image.src);
    };
  }
</script>

{#snippet content(offering: Offering)}
  {const { gift, number } = $derived(offering)}
  <p class="quiet one-line"><bdi>{desk.senderOf(offering)}</bdi> {headings[gift.kind]}</p>
  {#if gift.kind === 'photo'}
    <img data-number={number} {@attach load} alt="From {desk.senderOf(offering)}" />
  {:else}
    <b>{gift.kind === 'premise' ? `${gift.character}: ` : ''}{gift.text}</b>
  {/if}
{/snippet}

<Tabs names={['Waiting', 'Approved']} bind:chosen />
{#if chosen === 'Waiting'}
  <List
    label="Waiting for approval"
    items={waiting}
    appends
    limit={SHOWN}
    isMarked={() => true}
    fate={({ number }) => desk.outcomes.get(`waiting ${number}`)}
    {keyOf}
    {gist}
    {content}
  >
    {#snippet actions(offering)}
      {const disabled = $derived(desk.outcomes.has(`waiting ${offering.number}`))}
      {const isQuestion = $derived(offering.gift.kind === 'question')}
      <button {disabled} onclick={() => desk.decide('delete', offering, 'waiting')}>Decline</button>
      <button class="gold" {disabled} onclick={() => desk.decide(isQuestion ? 'air' : 'approve', offering, 'waiting')}>
        {isQuestion ? 'Put it on air' : 'Approve'}
      </button>
    {/snippet}
    Nothing is waiting. What the crowd writes or photographs stays here until you approve it.
  </List>
{:else}
  <List
    label="Approved"
    items={approved}
    pages={desk.pages.approved}
    fate={({ number }) => desk.outcomes.get(`approved ${number}`)}
    {keyOf}
    {gist}
    {content}
  >
    {#snippet actions(offering)}
      {const { gift, number } = $derived(offering)}
      {#if gift.kind === 'question'}<span class="quiet grow">Its comment stays until it is retracted.</span>{/if}
      <button
        disabled={desk.outcomes.has(`approved ${number}`)}
        onclick={() => desk.decide('delete', offering, 'approved')}
      >
        Withdraw
      </button>
      {#if gift.kind === 'photo'}<button onclick={() => desk.cue({ kind: 'photo', photo: number })}>
          Show large
        </button>{/if}
    {/snippet}
    No approvals here.
  </List>
{/if}

<style>
  img {
    display: block;
    max-width: 100%;
    height: 12rem;
    margin-top: 0.3rem;
    object-fit: contain;
  }
</style>
