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
    {#key total}<b class="display total" style:--digits={String(total).length}>{total}</b>{/key}
  </header>
  <div class="sum">
    {#if pictured !== undefined && photo !== undefined}
      <Photo {photo} alt={pieceName(live.state, pictured)} size={7} />
    {/if}
    <ul class={['grow', { narrow: photo !== undefined }]} style:--lines={lines.length}>
      {#each lines.filter((line) => line.beat <= beat) as { parts, isSundry, amount, dice }, index (index)}
        {const [part] = $derived(parts)}
        <li>
          {#if part?.source === 'invented-unit'}<Icon name="lego" />{/if}
          <span class="caption strip">
            {#if part?.source === 'units'}
              <Fruit force={{ ...side.units, invented: [] }} />
            {:else if part}
              <Fitted text={isSundry ? `${parts.length} more bonuses` : caption(live.state, side, part)} />
            {/if}
          </span>
          {#if dice.length > 0 && dice.length <= MOST_DICE}<span class="dice"><Thrown {dice} /></span>{/if}
          <b>{amount < 0 ? '−' : '+'}{Math.abs(amount)}</b>
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .army {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    contain: strict;
    border: 0.1em solid transparent;
    border-radius: 0.4em;
    background: linear-gradient(#12081abd, #12081a 70%) padding-box var(--colour);
    --from: -0.6em;
  }
  .won {
    border-color: var(--gold);
  }
  header,
  li,
  .sum {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  header {
    gap: 0.7em;
    height: 4.8em;
    padding: 0 0.7em;
    border-bottom: 0.12em solid var(--colour);
  }
  .isDefending {
    --from: 0.6em;
  }
  .isDefending header {
    flex-direction: row-reverse;
    text-align: right;
  }
  .shield {
    display: flex;
    flex: none;
    font-size: 2.6em;
    will-change: transform;
    transition: transform 0.5s;
  }
  .lost .shield {
    transform: rotate(-16deg);
  }
  .name {
    flex: 1;
    height: 2.6em;
    font-size: 1.45em;
  }
  .total {
    flex: none;
    font-size: min(4.2em, 10em / var(--digits));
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
  .sum {
    align-items: start;
    gap: 0.6em;
    padding: 0.4em 0.7em 0;
  }
  ul {
    font-size: min(1.55em, 6.9em / var(--lines));
  }
  li {
    height: 1.45em;
    will-change: transform;
    animation: marched 0.25s ease-out;
  }
  /* Beside a photo there is little width, so a line takes what height it can. */
  .narrow {
    font-size: 1.15em;
  }
  .narrow li {
    height: min(2.5em, 8.7em / var(--lines));
  }
  .caption {
    flex: 1;
    height: 100%;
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
  @keyframes marched {
    from {
      transform: translate(var(--from));
    }
  }
</style>
