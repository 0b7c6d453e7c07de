<script lang="ts">
  import { capitalised } from '../../../api/words';
  import Badge from '../../../ui/Badge.svelte';
  import { courtierOf, useGame } from '../game';
  import Coins from './Coins.svelte';

  /** One courtier: their purse, their sheet's totals, and how far their verse has come. */
  const { id }: { id: string } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const courtier = $derived(courtierOf(game, id));
  const length = $derived(game.verses[game.scene - 1] ?? 0);
  const written = $derived(courtier.poem.filter(({ scene }) => scene === game.scene).length);
  const standing = $derived.by(() => {
    if (courtier.fate) return capitalised(courtier.fate);
    if (courtier.exiled) return 'In exile';
    if (game.caprice?.forsworn.includes(id)) return 'Forsworn';
    if (game.caprice?.held.includes(id)) return 'Holds';
    return courtier.must_write ? 'Must write' : undefined;
  });
</script>

<span class={['purse', { exiled: courtier.exiled }]}>
  <span class="who"><Badge player={courtier} /></span>
  {#if game.status === 'setup'}
    {#if game.options.cards === 'written'}
      <span class={courtier.penned ? 'good' : 'quiet'}>{courtier.penned ? 'Cards are in' : 'Writing cards'}</span>
    {/if}
  {:else}
    <span class="coins">
      <Coins currency="low" amount={courtier.low} terse />
      <Coins currency="high" amount={courtier.high} terse />
    </span>
    <span class="sheet one-line strip">
      {#if standing}
        <b class={courtier.exiled || courtier.must_write ? 'fault' : 'good'}>{standing}</b>
      {:else}
        <span class="lines" role="img" aria-label="{written} of {length} lines written">
          {#each { length }, line (line)}<i class={{ written: line < written }}></i>{/each}
        </span>
      {/if}
      <span class="quiet">Nature {courtier.nature} · Artifice {courtier.artifice}</span>
    </span>
  {/if}
</span>

<style>
  .purse {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0 0.5em;
    line-height: 1.15;
    text-align: left;
  }
  .who {
    display: flex;
  }
  .exiled :is(.who, .coins) {
    filter: grayscale(1);
    color: var(--mist);
  }
  .coins {
    display: flex;
    gap: 0.45em;
  }
  .sheet {
    grid-column: 1 / -1;
    justify-content: space-between;
    gap: 0.6em;
    padding-left: 2.05em;
    font-size: max(0.74em, var(--least-text, 0px));
    font-weight: 500;
  }
  .sheet > * {
    flex: none;
  }
  .lines {
    display: flex;
    gap: 0.18em;
  }
  i {
    width: 0.7em;
    height: 0.32em;
    border-radius: 1em;
    background: #6d5380;
  }
  .written {
    background: var(--gold);
  }
</style>
