<script lang="ts">
  import type { Devices, Listing } from '../../api/generated';

  interface Props {
    devices: Devices;
    game: Listing;
    /** Puts this private game on the board, or takes it off. */
    onchoose: (isShown: boolean) => void;
  }

  const { devices, game, onchoose }: Props = $props();
  const board = $derived(devices.board);
  const follows = $derived(devices.game === game.id);
  const isKeptOff = $derived(follows && game.private && !devices.show_private);
</script>

<section class="panel stack">
  <h2>E-ink board</h2>
  {#if board.state === 'off'}
    <p class="quiet">No panel is driven: {board.cause}.</p>
  {:else if board.state === 'absent'}
    <p class="quiet">None is found, and none is needed. If you have fitted one: {board.cause}.</p>
  {:else}
    {#if board.state === 'faulty'}
      <p class="fault">The {board.panel} cannot be refreshed. The hub keeps trying, and the game goes on.</p>
    {:else if isKeptOff}
      <p>This game is private, so the {board.panel} shows only how to join.</p>
    {:else}
      <p>The {board.panel} shows {follows ? 'this game' : 'whichever game has the buttons, or else how to join'}.</p>
    {/if}
    {#if follows && game.private}
      <label class="row">
        <input
          type="checkbox"
          checked={devices.show_private}
          onchange={({ currentTarget }) => onchoose(currentTarget.checked)}
        />
        <span class="grow">Show this private game on the board, where anybody nearby can read it</span>
      </label>
    {/if}
    <p class="quiet">
      In a game it rests {board.rest_seconds} s between refreshes, and
      {board.partials > 0
        ? `refreshes in full after ${String(board.partials)} quick ones`
        : 'always refreshes in full'}. With no game it rests {board.idle_seconds} s. Its maker advises 180 s throughout, so
      quick refreshes trade panel life for speed. To spare it, raise <code>panel_rest_seconds</code> in
      <code>wiring.toml</code>.
    </p>
  {/if}
</section>
