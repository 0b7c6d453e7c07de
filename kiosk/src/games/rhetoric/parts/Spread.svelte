<script lang="ts">
  import Fitted from '../../../ui/Fitted.svelte';
  import { useGame } from '../game';

  /** The cards on the table. With `offer`, only those that may be taken. */
  const { offer }: { offer?: { cards: number[]; take: (card: number) => void } } = $props();
  const live = useGame();
</script>

<ul aria-label="Cards on the table">
  {#each live.state.spread.filter(({ id }) => offer?.cards.includes(id) ?? true) as { id, face } (id)}
    <li style:transform="rotate({((id * 7) % 5) - 2}deg)">
      {#if offer}
        <button class="parchment verse" onclick={() => offer.take(id)}>
          <Fitted text={face} />
        </button>
      {:else}
        <p class="parchment verse"><Fitted text={face} /></p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
  }
  .parchment {
    display: block;
    width: 4.5em;
    height: 2.7em;
    padding: 0.2em;
    border: 0;
    border-top: 0.18em solid var(--rubric);
    font-size: 1.35em;
    text-align: center;
  }
  .parchment :global(span) {
    overflow-wrap: normal;
  }
</style>
