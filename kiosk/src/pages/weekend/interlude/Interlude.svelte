<script lang="ts">
  import type { HubStatus, Interlude, WeekendView } from '../../../api/generated';
  import { Polled } from '../../../api/polled.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import Hat from '../../../ui/Hat.svelte';
  import ScanCard from '../../../ui/ScanCard.svelte';
  import WifiCard from '../../../ui/WifiCard.svelte';
  import Awards from './Awards.svelte';
  import Between from './Between.svelte';
  import WalkOns from './WalkOns.svelte';

  interface Props {
    interlude: Interlude;
    hub: HubStatus | undefined;
    /** Of the code that opens the hub. */
    picture: string | undefined;
  }

  /** The big screen of an event, while no game is being played on it. */
  const { interlude, hub, picture }: Props = $props();
  const weekend = new Polled<WeekendView | null>('/weekend', undefined, 2000);
  const event = $derived(weekend.value);
  const called = $derived(event?.bookings.find(({ game }) => interlude.is === 'walk-ons' && game === interlude.game));
</script>

{#snippet codes()}
  {#if hub}
    <div class="codes">
      {#if hub.wifi}<WifiCard wifi={hub.wifi} />{/if}
      <ScanCard
        src={picture}
        alt="Scan to open this hub"
        step={hub.wifi ? `2 · ${event?.takes_sign_ups ? 'Watch or play' : 'Watch'}` : undefined}
        lines={[hub.origin.replace('http://', '')]}
      />
    </div>
  {/if}
{/snippet}

<main>
  {#if event}
    <header class="strip">
      <Hat size="2.2em" />
      <h1><Fitted text={event.title} /></h1>
    </header>
    {#if called}
      {#key called.id}<WalkOns {event} booking={called} />{/key}
    {:else if interlude.is === 'awards' && event.awards.length > 0}
      <Awards awards={event.awards} />
    {:else}
      <Between {event} last={interlude.is === 'between' ? interlude.last : null} {codes} />
    {/if}
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 2.6em minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6em;
    padding: 0.7em 1.2em 1em;
    font-size: min(1.9vw, 3.35vh);
    overflow: hidden;
    cursor: none;
  }
  header {
    gap: 0.6em;
    border-bottom: 0.06em solid var(--gold-deep);
  }
  header > :global(:first-child) {
    flex: none;
    margin: 0;
  }
  h1 {
    flex: 1;
    height: 100%;
    font-size: 1.7em;
  }
  main :global(h2) {
    font-size: 1em;
  }
  .codes {
    display: flex;
    flex: none;
    gap: 0.6em;
    font-size: 0.9em;
    image-rendering: pixelated;
  }
</style>
