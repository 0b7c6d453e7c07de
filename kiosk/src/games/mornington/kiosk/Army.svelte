<script lang="ts">
  import type { Side } from '../../../api/generated';
  import Photo from '../../../big-screen/Photo.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import { armsOf } from '../../../ui/heraldry';
  import Icon from '../../../ui/Icon.svelte';
  import Thrown from '../../../ui/Thrown.svelte';
  import { pieceName, playerOf, useGame } from '../game';
  import { caption } from '../parts/caption';
  import Fruit from '../parts/Fruit.svelte';
  import { photoOf } from './invention';
  import type { TallyLine } from './tally';

  interface Props {
    side: Side;
    lines: TallyLine[];
    /** So far. */
    total: number;
    beat: number;
    isDefending: boolean;
    fate: 'won' | 'lost' | undefined;
  }

  const MOST_DICE = 6;

  /** One side of a battle on the big screen. */
  const { side, lines, total, beat, isDefending, fate }: Props = $props();
  const live = useGame();
  const player = $derived(playerOf(live.state, side.player));
  const pictured = $derived(side.units.invented?.find((rule) => photoOf(live, rule) !== undefined));
  const photo = $derived(pictured === undefined ? undefined : photoOf(live, pictured));
</script>

<div
  role="group"
  aria-label={isDefending ? 'Defence' : 'Attack'}
  class={['army', fate, { isDefending }]}
  style:--colour={armsOf(player.seat).colour}
>
  <header>
    <span class="shield"><Badge {player} bare /></span>
    <b class="name"><Fitted text={player.name} /></b>
    {#key total}<b class="total" style:--digits={String(total).length}>{total}</b>{/key}
  </header>
  <div class="sum">
    {#if pictured !== undefined && photo !== undefined}
      <Photo {photo} alt={pieceName(live.state, pictured)} size={3.4} />
    {/if}
    <ul class="grow">
      {#each lines as { parts, isSundry, amount, dice, beat: counted }, index (index)}
        {const [part] = $derived(parts)}
        <li class={{ isCounted: counted <= beat }}>
          {#if part?.source === 'invented-unit'}<Icon name="lego" />{/if}
          {#if part?.source === 'units'}
            <Fruit force={{ ...side.units, invented: [] }} />
          {:else if part}
            <span class="one-line">{isSundry ? `${parts.length} more bonuses` : caption(live.state, side, part)}</span>
          {/if}
          {#if dice.length > 0 && dice.length <= MOST_DICE}<span class="dice">
              {#key counted <= beat}<Thrown {dice} />{/key}
            </span>{/if}
          <b>{amount < 0 ? '−' : '+'}{Math.abs(amount)}</b>
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .army {
    padding: 0 0.6em 0.25em;
    background: linear-gradient(#12081a99, #12081a) var(--colour);
  }
  header,
  ul,
  li,
  .sum {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  header {
    gap: 0.5em;
    height: 3.1em;
  }
  .isDefending header,
  .isDefending .sum {
    flex-direction: row-reverse;
    text-align: right;
  }
  .shield {
    display: flex;
    flex: none;
    font-size: 1.8em;
  }
  .name {
    flex: 1;
    height: 1.9em;
    font-size: 1.5em;
  }
  .total {
    flex: none;
    font-size: min(2.8em, 8em / var(--digits));
    color: var(--ivory);
    will-change: transform;
    animation: counted 0.25s ease-out;
  }
  .won .total {
    color: var(--gold);
  }
  .lost .total {
    color: #b9a7c6;
    text-decoration: line-through 0.06em #ff5546;
  }
  ul {
    flex-wrap: wrap;
    gap: 0.1em 0.3em;
  }
  .isDefending ul {
    justify-content: end;
  }
  /* Every line has its place from the start, so that the sum does not grow as it is counted. */
  li {
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: #ffffff1f;
    visibility: hidden;
  }
  .isCounted {
    visibility: visible;
  }
  .dice,
  li b {
    flex: none;
  }
  li b {
    color: var(--gold);
  }
  @keyframes counted {
    from {
      transform: scale(1.35);
    }
  }
</style>
