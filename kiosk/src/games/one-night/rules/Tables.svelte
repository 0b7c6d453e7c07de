<script lang="ts">
  import { capitalised } from '../../../api/words';
  import { cellOf } from '../cards';
  import Card from '../parts/Card.svelte';
  import Piece from '../parts/Piece.svelte';
  import Resource from '../parts/Resource.svelte';
  import { callings, colours } from '../pieces';
  import { benefits, cardTexts, powers } from '../tables';

  const suits = { H: 'Hearts: propaganda', S: 'Spades: digging in', C: 'Clubs: the charge', D: 'Diamonds: resources' };
  const STASHED = 'Also from the stash on their turn.';
  const OBSERVED = 'On their turn, from the stash or through an observer.';
  const timing: Record<string, string> = {
    ...Object.fromEntries(['JH', 'JS', 'JC', 'KC', 'AH', 'AS', 'AC', 'AD'].map((cell) => [cell, STASHED])),
    ...Object.fromEntries(['S', 'QS', 'KH', 'KS', 'X'].map((cell) => [cell, OBSERVED])),
    H: 'All but recruiting can also fire from the stash on their turn.',
    C: 'On their turn, either from the stash, or adding through an observer.',
  };
  const costs = [
    ['barracks', 1, 3],
    ['fortress', 1, 3],
    ['university', 2, 4],
    ['temple', 2, 4],
  ] as const;
</script>

{#snippet entry(card: string, name: string)}
  <li>
    <Card {card} isSmall />
    <p><b>{name}.</b> {cardTexts[cellOf(card)]} <span class="quiet">{timing[cellOf(card)]}</span></p>
  </li>
{/snippet}

<section class="stack">
  <h2>Table I: the pieces</h2>
  <ul>
    <li>
      <Piece look={{ side: 'south', size: 'grunt', colour: 'black' }} />
      <p><b>Grunt.</b> Strength 1.</p>
    </li>
    <li>
      <Piece look={{ side: 'south', size: 'queen', colour: 'black' }} isBare />
      <p><b>Soldier queen (black).</b> Strength 2.</p>
    </li>
    {#each colours as colour (colour)}
      {#each ['drone', 'pawn'] as const as size (size)}
        <li>
          <Piece look={{ side: 'south', size, colour }} isBare />
          <p><b>{capitalised(callings[colour].name)} {size} ({colour}).</b> {powers[colour][size]}</p>
        </li>
      {/each}
    {/each}
  </ul>
</section>

<section class="stack">
  <h2>Table II: the cards</h2>
  <p>Halves are rounded down.</p>
  {#each Object.entries(suits) as [suit, title] (suit)}
    <h3>{title}</h3>
    <ul>
      {@render entry(`7${suit}`, 'Any number')}
      {#each ['Jack', 'Queen', 'King', 'Ace'] as name (name)}{@render entry(name.charAt(0) + suit, name)}{/each}
    </ul>
  {/each}
  <ul>{@render entry('X1', 'Joker')}</ul>
</section>

<section class="stack">
  <h2>Resources</h2>
  <ul>
    {#each costs as [kind, plain, upgraded] (kind)}
      <li>
        <svg viewBox="-13 -13 26 26" aria-hidden="true"><Resource {kind} side="south" is_upgraded={false} /></svg>
        <p>
          <b>{capitalised(kind)}, for {plain}.</b>
          {benefits[kind].plain} <b>Upgraded, for {upgraded} more.</b>
          {benefits[kind].upgraded}
        </p>
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    font-size: 1.2rem;
  }
  li {
    display: grid;
    grid-template-columns: 2.2em 1fr;
    align-items: center;
    gap: 0.6em;
    padding: 0.35em 0;
    border-top: 1px solid var(--edge);
    --piece: 2.8em;
  }
</style>
