<script lang="ts">
  import { useGame } from '../game';
  import { useOrders } from '../orders';

  /** Opens the next episode, and gets the table past somebody who has not answered. */
  const live = useGame();
  const orders = useOrders();
  const game = $derived(live.state);
  const themes = $derived(game.pitch?.themes ?? []);
  const isHeldUp = $derived(!game.lacks_secrets && game.phase !== 'calling' && game.awaited.length > 0);
  let theme = $state('');

  async function open(event: Event): Promise<void> {
    event.preventDefault();
    if (await orders.send({ type: game.phase === 'cell' ? 'start' : 'open-episode', theme })) theme = '';
  }
</script>

{#if !game.lacks_secrets && (game.phase === 'cell' || game.phase === 'interval')}
  <form class="panel stack" onsubmit={open}>
    <h2>Episode {game.episodes.length + 1}</h2>
    <div class="row">
      {#each themes as { name } (name)}
        <button type="button" aria-pressed={theme === name} onclick={() => (theme = name)}>{name}</button>
      {/each}
    </div>
    <label>Theme <input bind:value={theme} maxlength="120" placeholder="One of those, or your own" /></label>
    {#each themes.filter(({ name }) => name === theme) as { text } (text)}<p><i>{text}</i></p>{/each}
    <button class="gold" disabled={!theme.trim()}>Open the episode</button>
  </form>
{:else if isHeldUp && (game.phase === 'vote' || game.scene?.procedure?.target)}
  <details>
    <summary>Somebody is holding things up</summary>
    <p class="quiet">Act for them above, or mark them away under Table. Going on without them cannot be undone.</p>
    <button onclick={() => orders.enter({ type: game.phase === 'vote' ? 'count' : 'reveal' })}>
      Go on without them
    </button>
  </details>
{/if}
