<script lang="ts">
  import type { LakkarCard } from '../../../api/generated';

  const pips = {
    spades: 'M12 1C8 7 2 10 2 14.5c0 4 5.5 5.5 8.5 2L9 23h6l-1.5-6.5c3 3.5 8.5 2 8.5-2C22 10 16 7 12 1z',
    hearts: 'M12 22C-6 10 5-4 12 6c7-10 18 4 0 16z',
    diamonds: 'M12 1l9 11-9 11-9-11z',
    clubs: 'M12 1a5 5 0 0 0-4 8 5 5 0 1 0 2.5 7.5L9 23h6l-1.5-6.5A5 5 0 1 0 16 9a5 5 0 0 0-4-8z',
  };

  const { card, out = false }: { card: LakkarCard; out?: boolean } = $props();
  const value = $derived(['J', 'Q', 'K', 'A'][card.value - 11] ?? card.value);
  const name = $derived(`${['Jack', 'Queen', 'King', 'Ace'][card.value - 11] ?? card.value} of ${card.suit}`);
</script>

<svg class={{ out }} viewBox="0 0 40 56" role="img" aria-label="{name}{out ? ', knocked out' : ''}">
  <rect width="40" height="56" rx="4" fill="#f4fafc" />
  <g fill={card.suit === 'hearts' || card.suit === 'diamonds' ? '#c2221c' : '#0b1a28'}>
    <text x="20" y="23" font-size="25">{value}</text>
    <path d={pips[card.suit]} transform="translate(8 28)" />
  </g>
  {#if out}<path d="M3 53 37 3" stroke="#0b1a28" stroke-width="3" />{/if}
</svg>

<style>
  svg {
    display: block;
    width: 2.7em;
    animation: turned 0.5s;
  }
  .out {
    opacity: 0.4;
  }
  @keyframes turned {
    from {
      transform: scale(0, 1.2);
    }
  }
</style>
