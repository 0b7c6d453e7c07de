<script lang="ts">
  import type { NightSide } from '../../../api/generated';
  import { counted } from '../../../api/words';
  import Badge from '../../../ui/Badge.svelte';
  import { noteText } from '../cards';
  import { liveryOf, playerOf, rivalOf, useGame } from '../game';
  import { describe, type Look } from '../pieces';
  import Card from './Card.svelte';
  import Piece from './Piece.svelte';

  /** A side's cards and workshop: face down, or as far as this view shows them. */
  const { side }: { side: NightSide } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const { strength, hand, cards_in_hand, stash, stash_limit, bonus_turns, built, is_awaited } = $derived(game[side]);
  const made = $derived(
    [built?.majors ?? [], built?.minors.map((core) => [core]) ?? []].flatMap((three, isMinor) =>
      three.map((cores, index): Look => ({
        side: index < 2 ? side : rivalOf(side),
        size: isMinor ? 'drone' : 'queen',
        colour: 'black',
        cores,
      })),
    ),
  );
</script>

<section class={['framed', { awaited: is_awaited }]} style:--livery={liveryOf(side)} aria-label={game[side].name}>
  <h3><Badge player={playerOf(game, side)} /></h3>
  <p>
    Strength <b>{strength}</b>
    {#if bonus_turns}· <b>{counted(bonus_turns, 'bonus turn')}</b> owed{/if}
  </p>
  <h4>Hand of {cards_in_hand}</h4>
  <div class="cards">
    {#each { length: cards_in_hand }, index (index)}<span class={{ faceDown: !hand?.[index] }}>
        <Card card={hand?.[index]} isSmall />
      </span>{/each}
  </div>
  <h4>Stash: {stash.length} of {stash_limit}</h4>
  <div class="stash">
    {#each stash as { id, stashed, is_face_up } (id)}
      <p class={{ noted: stashed }}>
        <Card card={stashed?.card} isSmall />
        {#if stashed}
          <small>{stashed.note ? noteText(game, stashed.note) : 'No note'}{is_face_up ? ' (face up)' : ''}</small>
        {/if}
      </p>
    {/each}
  </div>
  {#if made.length > 0}
    <h4>Built at nightfall</h4>
    <div class="made" role="img" aria-label={made.map((look) => describe(look)).join(', ')}>
      {#each made as look, index (index)}<Piece {look} />{/each}
    </div>
  {/if}
</section>

<style>
  section {
    padding: 0.4em 0.6em 0.5em;
    overflow: hidden;
    border-top: 0.2em solid var(--livery);
  }
  .awaited {
    border-color: var(--livery);
    background: var(--raised);
  }
  h3 {
    font-size: 1.05em;
  }
  h4 {
    margin: 0.3em 0 0.15em;
    font-size: max(0.8em, var(--least-text, 0px));
    font-weight: 500;
    color: var(--mist);
  }
  .cards,
  .stash,
  .made,
  .stash p {
    display: flex;
    gap: 0.15em;
  }
  .cards,
  .stash {
    flex-wrap: wrap;
  }
  .cards span {
    display: flex;
  }
  .faceDown:not(:last-child) {
    margin-right: -0.9em;
  }
  .stash .noted {
    align-items: center;
    gap: 0.4em;
    width: 100%;
    line-height: 1;
  }
  .made {
    flex-wrap: wrap;
    --piece: 2.1em;
  }
</style>
