<script lang="ts">
  import type { BenchEdge, Devices, Edges, Programme } from '../api/generated';
  import { showFailure } from '../api/notice.svelte';
  import { organiserPass, passes } from '../api/passes';
  import { Polled } from '../api/polled.svelte';
  import { request } from '../api/request';
  import Badge from '../ui/Badge.svelte';
  import LostHub from '../ui/LostHub.svelte';
  import MessagePage from '../ui/MessagePage.svelte';
  import Notice from '../ui/Notice.svelte';
  import { holding } from './bench/holding';
  import Lamp from './bench/Lamp.svelte';
  import Pads from './bench/Pads.svelte';
  import Panel from './bench/Panel.svelte';

  const BOUNCES = 10;
  const BOUNCE_MICROSECONDS = 200;

  const token = (organiserPass() ?? passes().find(({ grant }) => grant.role === 'adjudicator'))?.token;
  const devices = new Polled<Devices>('/devices', token, 80);
  const programme = new Polled<Programme>('/games', token, 3000);
  const game = $derived(programme.value?.games.find(({ id }) => id === devices.value?.game));
  let isBouncy = $state(true);
  let down = $state<Record<number, boolean>>({});
  let sent: Promise<unknown> = Promise.resolve();

  /** A switch's contacts chatter before they settle, both when it closes and when it opens. */
  function set(pin: number, low: boolean): void {
    if ((down[pin] ?? false) === low) return;
    down[pin] = low;
    const edge = (_: unknown, index: number): BenchEdge => ({
      pin,
      low: low === (index % 2 === 0),
      after_us: index * BOUNCE_MICROSECONDS,
    });
    const body: Edges = { edges: Array.from({ length: isBouncy ? 2 * BOUNCES + 1 : 1 }, edge) };
    sent = sent.then(() => request('/bench', { token, body })).catch(showFailure);
  }
</script>

{#if devices.error && !devices.isLost}
  <MessagePage title="The bench takes a code">
    <p>It is for the organiser, and for the Adjudicator of the game that has the buttons.</p>
    <a class="button gold" href="/join">Enter a code</a>
  </MessagePage>
{:else if devices.value}
  <main class="page">
    <h1 class="ruled">The bench</h1>
    {#if devices.value.simulated}
      <nav class="row" aria-label="On the bench">
        <a class="button" href="#buttons">Veto buttons</a>
        <a class="button" href="#pads">Dice pads</a>
      </nav>
    {/if}
    {#if devices.value.simulated && devices.value.board.panel}<Panel {token} board={devices.value.board} />{/if}
    <h2 id="buttons" class="ruled">Veto buttons</h2>
    <p class="quiet">
      {#if !devices.value.simulated}
        This hub has real buttons, so there is nothing to press here.
      {:else if game}
        These buttons work simulated pins for <b>{game.title}</b>. A steady lamp is a pepper in hand, a blinking one is
        a window open, and one that shines alone has won the veto.
      {:else}
        No game has the buttons. <a href="/organiser">The organiser</a> can give them to one.
      {/if}
    </p>
    {#each devices.value.faults as fault (fault)}<p class="fault">{fault}</p>{/each}
    <ul class="cells">
      {#each devices.value.buttons as { pin, seat, state, lit }, index (pin)}
        {const place = $derived(game?.seats.findIndex(({ id }) => id === seat) ?? -1)}
        {const name = $derived(game?.seats[place]?.name)}
        <li class="panel stack">
          <Lamp name="Lamp {index + 1}" {lit} size="1.6rem" />
          <button
            class={['red', { down: down[pin] }]}
            aria-label="Button {index + 1}"
            disabled={!devices.value.simulated}
            {...holding(set.bind(undefined, pin))}
          >
            {index + 1}
          </button>
          {#if name}<Badge player={{ seat: place, name }} />{:else}<span class="quiet">No player</span>{/if}
          <small class={state === 'stuck' ? 'fault' : 'quiet'}>Pin {pin}{state === 'stuck' ? ', stuck' : ''}</small>
        </li>
      {/each}
    </ul>
    <label class="tick"><input type="checkbox" bind:checked={isBouncy} /> Contacts bounce {BOUNCES} times</label>
    {#if devices.value.simulated}<Pads {token} seats={game?.seats ?? []} />{/if}
  </main>
{/if}
<LostHub lost={devices.isLost} />
<Notice />

<style>
  nav {
    justify-content: center;
  }
  ul {
    --cell: 10rem;
  }
  li {
    align-items: center;
    gap: 0.4rem;
    padding-inline: 0.4rem;
  }
  button {
    width: 5rem;
    height: 5rem;
    margin-block: 0.3rem 0.4rem;
    border-radius: 50%;
    font-size: 1.7rem;
    box-shadow:
      0 0.35rem 0 #5d0d0a,
      0 0.2rem 0 0.45rem var(--night);
    touch-action: none;
  }
  .down {
    translate: 0 0.3rem;
    box-shadow: 0 -0.1rem 0 0.45rem var(--night);
  }
</style>
