<script lang="ts">
  import type { LakkarCommand } from '../../../api/generated';
  import Confirm from '../../../ui/Confirm.svelte';
  import { nameOf, useGame } from '../game';
  import { sawFor } from '../saw';
  import { useSender } from '../sender';

  /** Gets the table past somebody who has not voted, or has not spent a token. */
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const ways = $derived.by((): [string, LakkarCommand][] => {
    if (game.phase === 'vote') return [['Go on without them', { type: 'count' }]];
    if (game.scene?.procedure?.target) return [['Go on without them', { type: 'reveal' }]];
    return [
      ['It worked without them', { type: 'reveal', success: true }],
      ['It failed without them', { type: 'reveal', success: false }],
    ];
  });
  let asked = $state.raw<[string, LakkarCommand]>();
</script>

<details>
  <summary>Somebody is holding things up</summary>
  <div class="stack">
    <p class="quiet">Act for them above, or mark them away under Table.</p>
    <div class="columns">
      {#each ways as way (way[0])}<button onclick={() => (asked = way)}>{way[0]}</button>{/each}
    </div>
  </div>
</details>
{#if asked}
  {const [words, move] = $derived(asked)}
  <Confirm
    question="{words}?"
    answer="Go on"
    onconfirm={() => sender.enter(move, { saw: sawFor(game, move), words })}
    onclose={() => (asked = undefined)}
  >
    The table is waiting for {game.awaited.map((id) => nameOf(game, id)).join(', ')}. This cannot be undone.
  </Confirm>
{/if}
