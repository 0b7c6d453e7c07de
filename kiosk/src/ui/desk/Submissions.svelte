<script lang="ts">
  import { showsPhoto } from '../../api/files';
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
  const token = $derived(desk.live.pass?.token);
  let chosen = $state<'Waiting' | 'Approved'>('Waiting');
</script>

{#snippet content(submission: Offering)}
  {const { gift, number } = $derived(submission)}
  <p class="quiet one-line"><bdi>{desk.senderOf(submission)}</bdi> {headings[gift.kind]}</p>
  {#if gift.kind === 'photo'}
    {const path = $derived(`/games/${desk.live.id}/photos/${number}`)}
    <img {@attach showsPhoto(path, token)} alt="From {desk.senderOf(submission)}" />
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
    {#snippet actions(submission)}
      {const disabled = $derived(desk.outcomes.has(`waiting ${submission.number}`))}
      {const isQuestion = $derived(submission.gift.kind === 'question')}
      <button {disabled} onclick={() => desk.decide('delete', submission, 'waiting')}>Decline</button>
      <button
        class="gold"
        {disabled}
        onclick={() => desk.decide(isQuestion ? 'air' : 'approve', submission, 'waiting')}
      >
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
    {#snippet actions(submission)}
      {const { gift, number } = $derived(submission)}
      {#if gift.kind === 'question'}<span class="quiet grow">Its comment stays until it is retracted.</span>{/if}
      <button
        disabled={desk.outcomes.has(`approved ${number}`)}
        onclick={() => desk.decide('delete', submission, 'approved')}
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
