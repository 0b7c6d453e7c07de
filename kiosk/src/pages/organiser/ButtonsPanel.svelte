<script lang="ts">
  import type { Listing } from '../../api/generated';
  import Prompt from './Prompt.svelte';
  import type { VetoButtons } from './veto-buttons.svelte';

  /** With no `game` the buttons can be tried, but not given out. */
  const { vetoButtons, game }: { vetoButtons: VetoButtons; game: Listing | undefined } = $props();
  const devices = $derived(vetoButtons.devices.value);
  const seats = $derived(game && devices?.game === game.id ? game.seats : undefined);
  const invited = $derived(seats?.find(({ id }) => id === vetoButtons.round[0]));
  const playing = $derived(seats?.filter(({ out }) => !out).map(({ id }) => id) ?? []);
</script>

<section class="panel stack" aria-labelledby="veto-buttons">
  <header class="row">
    <h2 id="veto-buttons" class="grow">Veto buttons</h2>
    <button onclick={() => vetoButtons.light()}>Light every lamp</button>
    {#if seats && !invited}
      <button class="gold" onclick={() => vetoButtons.invite(playing.slice(0, vetoButtons.buttons.length))}>
        Give out by pressing
      </button>
    {/if}
  </header>
  <p class="quiet">
    Press each button to try it; once the game has started a press counts, except while you give them out. Tap a number
    to light its lamp.
    {#if devices?.simulated}
      This hub is not a Raspberry Pi, so its buttons, board and simulated pads are on
      <a href="/bench" target="_blank">the bench page</a>.
    {/if}
  </p>
  {#if game && !seats}
    <p class="row">
      <span class="grow">{devices?.game ? 'Another game has the buttons.' : 'No game has the buttons.'}</span>
      <button class="gold" onclick={() => vetoButtons.bringTo(game.id)}>Give them to this game</button>
    </p>
  {/if}
  {#if invited}
    <Prompt device="button" name={invited.name}>
      <button onclick={() => (vetoButtons.round = vetoButtons.round.slice(1))}>Skip</button>
      <button onclick={() => (vetoButtons.round = [])}>Cancel</button>
    </Prompt>
  {/if}
  <ul class="cells">
    {#each vetoButtons.buttons as button, index (button.pin)}
      {const isStuck = $derived(button.state === 'stuck')}
      <li
        class={{ works: button.latest_press, latest: button.latest_press === vetoButtons.latestPress, stuck: isStuck }}
      >
        {#key button.latest_press}
          <button class="dome" aria-label="Light lamp {index + 1}" onclick={() => vetoButtons.light(button)}>
            {index + 1}
          </button>
        {/key}
        <div class="grow">
          {#if seats}
            <select
              aria-label="Button {index + 1} belongs to"
              value={button.seat ?? ''}
              onchange={({ currentTarget }) => vetoButtons.give(button, currentTarget.value || null)}
            >
              <option value="">Nobody</option>
              {#each seats as { id, name } (id)}<option value={id}>{name}</option>{/each}
            </select>
          {/if}
          <small>
            <b>{isStuck ? 'Stuck down' : button.latest_press ? 'Works' : 'Not pressed yet'}</b>
            <span class="quiet">· pin {button.pin}</span>
          </small>
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    min-width: 9rem;
  }
  ul {
    --cell: 15rem;
    gap: 0.4rem;
  }
  li {
    --state: var(--mist);
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.45rem 0.6rem;
    border-radius: var(--round);
    background: var(--night);
  }
  .works {
    --state: var(--leaf);
  }
  .stuck {
    --state: var(--pepper-light);
  }
  b {
    color: var(--state);
  }
  .dome {
    flex: none;
    width: 3rem;
    height: 3rem;
    padding: 0;
    border: 3px solid var(--state);
    border-radius: 50%;
    font-size: 1.2rem;
    color: #fff;
    background: radial-gradient(circle at 35% 25%, #d63a2e, #7d120c 70%);
  }
  .latest .dome {
    animation: pressed 1.2s ease-out;
  }
  @keyframes pressed {
    from {
      box-shadow: 0 0 1rem 0.6rem var(--gold);
    }
  }
</style>
