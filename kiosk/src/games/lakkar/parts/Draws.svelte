<script lang="ts">
  import type { Procedure } from '../../../api/generated';
  import { nameOf, useGame } from '../game';
  import Card from './Card.svelte';
  import Sigil from './Sigil.svelte';
  import Token from './Token.svelte';

  const matches = { green: 'value', yellow: 'suit', red: 'colour' };

  const { procedure }: { procedure: Procedure } = $props();
  const { target, draws, opposition, success } = $derived(procedure);
  const live = useGame();
</script>

<ul aria-label="The cards">
  {#if target}<li class="target"><Card card={target} /><span class="label">Target</span></li>{/if}
  {#each draws as { player, card, beats, out }, index (index)}
    <li>
      <Card {card} {out} />
      <span class="under strip">
        <Sigil id={player} /><span class="unseen">Drawn by {nameOf(live.state, player)}.</span>
        {#each out ? [] : beats as kind (kind)}<Token {kind} /><span class="unseen">Beats {kind}.</span>{/each}
      </span>
    </li>
  {/each}
</ul>
<p>
  <Token kind={opposition ?? 'secret'} />
  {#if opposition}
    The token was {opposition}: a match of {matches[opposition]}.
    <b style:color="var(--{success ? 'green' : 'red'})">{success ? 'It works.' : 'It fails.'}</b>
  {:else}
    <span class="quiet">Green needs the value matched, yellow the suit, red the colour.</span>
  {/if}
</p>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  li {
    display: grid;
    gap: 0.2em;
    place-content: start;
    justify-items: center;
  }
  .target {
    padding-right: 0.5em;
    border-right: 1px solid var(--edge);
  }
  .under {
    gap: 0.1em;
    font-size: max(0.78em, var(--least-text, 0px));
  }
</style>
