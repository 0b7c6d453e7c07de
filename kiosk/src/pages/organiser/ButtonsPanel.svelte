<script lang="ts">
  import type { KeyButton, Listing } from '../../api/generated';
  import { thisComputer } from '../keys/key-link';
  import KeyReader from '../keys/KeyReader.svelte';
  import Prompt from './Prompt.svelte';
  import { idOf, type AnyButton, type VetoButtons } from './veto-buttons.svelte';

  /** With no `game` the buttons can be tried, but not given out. */
  const { vetoButtons, game }: { vetoButtons: VetoButtons; game: Listing | undefined } = $props();
  const devices = $derived(vetoButtons.devices.value);
  const seats = $derived(game && devices?.game === game.id ? game.seats : undefined);
  const invited = $derived(seats?.find(({ id }) => id === vetoButtons.round[0]));
  const playing = $derived(seats?.filter(({ out }) => !out).map(({ id }) => id) ?? []);
  const keys = $derived(vetoButtons.keys.filter(({ bound }) => bound));
  const computer = thisComputer();

  /** Without the makers' numbers, which come in brackets. */
  const nameOf = (model: string): string => model.replace(/ \(.*\)/, '');

  function whereIs({ key: { device } }: KeyButton): string {
    const alike = keys
      .map(({ key }) => key.device)
      .filter((it) => it.computer === device.computer && it.model === device.model);
    const ports = [...new Set(alike.map(({ port }) => port))].sort();
    const host =
      device.computer === null ? 'the hub' : device.computer === computer ? 'this computer' : 'another computer';
    return `${nameOf(device.model)}${ports.length > 1 ? ` #${ports.indexOf(device.port) + 1}` : ''}, on ${host}`;
  }
</script>

{#snippet owner(button: AnyButton, name: string)}
  {#if seats}
    <select
      aria-label="{name} belongs to"
      value={button.seat ?? ''}
      onchange={({ currentTarget }) => vetoButtons.give(button, currentTarget.value || null)}
    >
      <option value="">Nobody</option>
      {#each seats as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
{/snippet}

<KeyReader
  token={vetoButtons.token}
  keys={keys.filter(({ seat }) => seat).map(({ key }) => key)}
  isGivingOut={invited !== undefined}
/>

<section class="panel stack" aria-labelledby="veto-buttons">
  <header class="row">
    <h2 id="veto-buttons" class="grow">Veto buttons</h2>
    <button onclick={() => vetoButtons.light()}>Light every lamp</button>
    {#if seats && !invited}
      <button class="gold" onclick={() => vetoButtons.invite(playing)}> Give out by pressing </button>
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
  <p class="quiet">
    A USB keypad, quiz buzzer or gamepad can be given out too. Plug it into the hub, or into the console’s computer with
    the console or this page in front.
    {#if devices?.keys.on_hub.length}The hub has: <b>{devices.keys.on_hub.map(nameOf).join(', ')}</b>.{/if}
    {#if devices?.keys.denied}The hub may not read its own USB devices until its user is in the group <i>input</i>.{/if}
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
  {#if keys.length > 0}
    <ul class="cells keys" aria-label="Keys">
      {#each keys as button (idOf(button))}
        {const isOffline = $derived(button.state === 'offline')}
        {const name = $derived(`${button.key.name} of ${whereIs(button)}`)}
        <li
          class={{
            works: button.latest_press,
            latest: button.latest_press === vetoButtons.latestPress,
            stuck: isOffline,
          }}
        >
          {#key button.latest_press}<kbd class="dome">{button.key.name}</kbd>{/key}
          <div class="grow">
            {@render owner(button, `${name},`)}
            <small>
              <b>{isOffline ? 'Not connected' : button.latest_press ? 'Works' : 'Not pressed yet'}</b>
              <span class="quiet">· {whereIs(button)}</span>
            </small>
          </div>
          <button aria-label="Remove {name}" onclick={() => vetoButtons.remove(button)}>✕</button>
        </li>
      {/each}
    </ul>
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
          {@render owner(button, `Button ${index + 1}`)}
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
  li b {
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
  .keys {
    --cell: 20rem;
  }
  .keys button {
    flex: none;
    width: var(--touch);
  }
  kbd.dome {
    display: grid;
    place-items: center;
    width: 4.2rem;
    border-radius: var(--round);
    font: 800 0.9rem/1 var(--text);
    text-align: center;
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
