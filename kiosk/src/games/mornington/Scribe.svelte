<script lang="ts">
  import Badge from '../../ui/Badge.svelte';
  import { keepFocus } from '../../ui/focus';
  import MessagePage from '../../ui/MessagePage.svelte';
  import { MoveInput } from './floor/move-input.svelte';
  import MoveMap from './floor/MoveMap.svelte';
  import { labelOf, playerOf, useGame, useSender } from './game';

  /** A spectator who enters one player's moves. */
  const live = useGame();
  const input = new MoveInput(live, useSender());
  const id = live.pass?.grant.seat ?? '';
  const game = $derived(live.state);
  const player = $derived(playerOf(game, id));
  const request = $derived(game.requests.find((it) => it.player === id));

  $effect(keepFocus);
</script>

{#if player.fallen || game.proclaimed}
  <MessagePage title="Thank you, scribe">
    <p>{game.proclaimed ? 'The game is over.' : `${player.name} is out of the game.`}</p>
    <a class="button gold" href="/crowd/{live.id}">Back to the crowd</a>
  </MessagePage>
{:else}
  <main class="stack">
    <header class="strip">
      <h1 class="grow"><small class="quiet">You are the scribe of</small><Badge {player} /></h1>
      <a class="button" href="/crowd/{live.id}">Leave</a>
    </header>
    <p class="news strip quiet" role="status">
      {request
        ? `The battle for ${labelOf(game, request.to)} is with the officials.`
        : 'Watch your player on the floor, and enter what they do.'}
    </p>
    <MoveMap {input} />
  </main>
{/if}

<style>
  main {
    gap: 0.35rem;
    max-width: 48rem;
    height: 100dvh;
    min-height: 32rem;
    margin: auto;
    padding: 0.5rem;
  }
  h1 {
    font: 1.25rem/1.1 var(--text);
    color: inherit;
  }
  small {
    display: block;
    font-size: 0.85rem;
  }
  a {
    flex: none;
  }
  .news {
    flex: none;
    height: 2.2rem;
    font-size: 0.9rem;
    line-height: 1.12;
  }
</style>
