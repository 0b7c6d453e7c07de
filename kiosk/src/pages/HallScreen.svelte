<script lang="ts">
  import type { HubStatus, Showing } from '../api/generated';
  import { Polled } from '../api/polled.svelte';
  import { request } from '../api/request';
  import Hat from '../ui/Hat.svelte';
  import LostHub from '../ui/LostHub.svelte';
  import ScanCard from '../ui/ScanCard.svelte';
  import WifiCard from '../ui/WifiCard.svelte';
  import Interlude from './weekend/interlude/Interlude.svelte';

  /** For a screen with no keyboard. Only the hub's own is started with the claim code, which is never served. */
  const status = new Polled<HubStatus>('/hub', undefined, 2000);
  const hub = $derived(status.value);
  const code = $derived(hub?.claimed === false ? location.hash.slice(1) : '');
  const origin = $derived(hub?.origin ?? '');
  const isOnNoNetwork = $derived(/^http:\/\/127\.0\.0\.1\b/.test(origin));
  const damage = $derived(status.error?.code === 'damaged-database' ? status.error.message : undefined);
  const name = new URLSearchParams(location.search).get('name') ?? 'main';
  const showing = new Polled<Showing>(() => `/screens/showing?name=${encodeURIComponent(name)}`, undefined, 2000);
  const misnamed = $derived(showing.error?.status === 400);
  const rotation = $derived(showing.value?.rotation ?? []);
  const choice = $derived(showing.value?.choice);
  const seconds = $derived(choice?.seconds_each);
  let turn = $state(0);
  const game = $derived(rotation[turn % rotation.length]);
  const kiosk = $derived(
    showing.value?.drill
      ? `/bots/${showing.value.drill}`
      : game &&
          choice &&
          `/kiosk/${game}?view=${choice.view}${choice.sound ? '&sound=on' : ''}${choice.voice ? '&voice=on' : ''}`,
  );
  const interlude = $derived(showing.value?.drill ? undefined : showing.value?.interlude);
  let picture = $state<string>();

  $effect(() => {
    if (!seconds) return;
    // With the hub away, the next game's page would not load.
    const timer = setInterval(() => (turn += Number(!showing.isLost)), seconds * 1000);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (!origin) return;
    const drawn = request('/hub/qr.png', { body: { code: code || undefined }, timeout: 30_000 }).then(
      async (response) => (picture = URL.createObjectURL(await response.blob())),
      () => '',
    );
    return () => void drawn.then(URL.revokeObjectURL.bind(URL));
  });
</script>

{#if interlude && !damage}
  <Interlude {interlude} {hub} {picture} />
  <LostHub lost={status.isLost} />
{:else if kiosk && !damage}
  {#key kiosk}<iframe src={kiosk} title="The game" allow="autoplay"></iframe>{/key}
{:else}
  <main>
    <header>
      <Hat size="6em" />
      <h1>Adjudicator</h1>
      {#if damage}
        <p class="fault">{damage}</p>
      {:else if misnamed}
        <p class="fault">A screen’s name has 1 to 40 characters. Change the end of this page’s address.</p>
      {:else if code}
        <p>Scan to become this hub’s organiser, or type the code at its address.</p>
        <p class="code">{code}</p>
      {:else if hub}
        <p>The players are gathering. A game will appear here.</p>
      {/if}
      {#if isOnNoNetwork}<p class="fault">This hub is on no network. Plug it into the router.</p>{/if}
    </header>
    {#if hub && !damage}
      <div class={['cards', { two: hub.wifi }]}>
        {#if hub.wifi}<WifiCard wifi={hub.wifi} />{/if}
        <ScanCard
          src={picture}
          alt={code ? 'Scan to claim this hub' : 'Scan to open this hub'}
          step={hub.wifi ? '2 · Open the hub' : undefined}
          lines={[origin.replace('http://', '') + (code ? '/join' : '')]}
        />
      </div>
    {/if}
  </main>
  <LostHub lost={status.isLost} />
{/if}

<style>
  iframe,
  main {
    position: fixed;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
  }
  iframe {
    animation: lit 0.9s ease-in;
  }
  @keyframes lit {
    from {
      opacity: 0;
    }
  }
  main {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2em;
    padding: 2em;
    font-size: min(2.1vmax, 4.4vmin);
    cursor: none;
  }
  header {
    display: grid;
    flex: 0 1 20em;
    gap: 0.5em;
    text-align: center;
    text-wrap: balance;
  }
  h1 {
    font-size: 2.2em;
    white-space: nowrap;
  }
  .code {
    font-size: 3em;
    line-height: 1;
    letter-spacing: 0.1em;
    color: inherit;
  }
  .cards {
    display: flex;
    flex: none;
    gap: 1.2em;
    font-size: 1.9em;
    image-rendering: pixelated;
  }
  .two {
    font-size: 1.55em;
  }
  @media (orientation: portrait) {
    main {
      flex-direction: column;
      padding: 1em;
    }
    header {
      flex-basis: auto;
    }
    .two {
      font-size: 1.4em;
    }
  }
</style>
