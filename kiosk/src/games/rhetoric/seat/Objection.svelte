<script lang="ts">
  import type { Remedy } from '../../../api/generated';
  import { courtierOf, figureName, wordsOf } from '../game';
  import type { Seat } from './seat';

  const remedies: [Remedy, string][] = [
    ['strike', 'Strike'],
    ['move', 'Move'],
  ];

  /** The latest claims, while this seat may vote against them. */
  const { seat }: { seat: Seat } = $props();
  const { dispute } = $derived(seat.live.state);
</script>

{#if dispute && seat.offers.veto}
  {const poet = $derived(courtierOf(seat.live.state, dispute.author))}
  {const line = $derived(poet.poem[dispute.line - 1])}
  <section class="panel" aria-label="Veto a claim">
    <p><b>{poet.name}:</b> <span class="verse">{line && wordsOf(line)}</span></p>
    {#each line?.claims ?? [] as { figure }, claim (claim)}
      {#if dispute.open.includes(claim)}
        <div class="row" role="group" aria-label={figureName(figure)}>
          <span class="grow quiet">Claims {figureName(figure)}</span>
          {#each remedies as [remedy, name] (remedy)}
            {const votes = $derived(dispute.votes.filter((vote) => vote.claim === claim && vote.remedy === remedy))}
            {const isMine = $derived(votes.some(({ player }) => player === seat.id))}
            <button aria-pressed={isMine} onclick={() => isMine || seat.send({ type: 'veto', claim, remedy })}>
              {name}{votes.length ? ` ${votes.length}/${dispute.needed}` : ''}
            </button>
          {/each}
        </div>
      {/if}
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.25rem;
    padding: 0.4rem 0.6rem;
  }
</style>
