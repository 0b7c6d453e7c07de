<script lang="ts">
  import { useLive } from '../api/live.svelte';
  import type { Fate, Tap } from '../api/outbox.svelte';
  import { useSender } from '../api/sender';
  import Sheet from '../ui/Sheet.svelte';

  /** A tap that is answered within this time is never shown. */
  const MOMENT = 900;
  const fates: Record<Fate, string> = {
    unplayed: 'not played',
    refused: 'refused',
    doubtful: 'unanswered',
    played: 'played after all',
    sending: 'sending…',
  };

  const live = useLive();
  const { outbox } = useSender();
  const having = (...wanted: string[]): Tap[] => outbox.taps.filter(({ fate }) => wanted.includes(fate));
  const oldest = $derived(outbox.taps[0]);
  const settled = $derived(having('unplayed', 'refused', 'played'));
  const unplayed = $derived(having('unplayed'));
  const needsUser = $derived(outbox.taps.some(({ fate }) => fate !== 'sending'));
  const summary = $derived(
    Object.entries(fates)
      .flatMap(([fate, words]) => (having(fate).length ? `${having(fate).length} ${words}` : []))
      .join(', '),
  );
  // One that is unanswered may turn out to need playing first.
  const mayPlay = $derived(live.connected && having('doubtful').length === 0);
  let isLate = $state(false);
  let isOpen = $state(false);

  $effect(() => {
    isLate = false;
    if (!oldest) isOpen = false;
    const timer = setTimeout(() => (isLate = !!oldest), MOMENT);
    return () => clearTimeout(timer);
  });

  /** One at a time, so that each has its whole time to get through. What becomes of each shows in the list. */
  async function play(...taps: Tap[]): Promise<void> {
    for (const tap of taps) {
      if (unplayed.includes(tap) && live.isFresh) await outbox.send(tap).catch(() => undefined);
    }
  }

  const drop = (...taps: Tap[]): void => outbox.remove(...taps);
</script>

<div class="outbox" role="status" data-seq={live.view.seq} data-taps={outbox.taps.length}>
  {#if oldest && !isOpen && (isLate || needsUser)}
    <button class={{ gold: needsUser }} aria-label="Your taps: {summary}" onclick={() => (isOpen = true)}>
      {summary}
    </button>
  {/if}
</div>
{#if oldest && isOpen}
  <div class="above">
    <Sheet title="Your taps" onclose={() => (isOpen = false)}>
      {#if settled.length > 1}
        <div class="columns">
          <button onclick={() => drop(...settled)}>Drop all</button>
          {#if unplayed.length > 0}
            <button class="gold" disabled={!mayPlay} onclick={() => play(...unplayed)}>Play all</button>
          {/if}
        </div>
      {/if}
      {#if !live.connected}<p class="quiet">They are kept on this device until the hub is back.</p>{/if}
      <ol>
        {#each outbox.taps as tap (tap.id)}
          <li class="strip">
            <p class="grow">
              <bdi>{tap.words}</bdi>
              <small class={tap.fate}>{fates[tap.fate]}{tap.fate === 'refused' ? `: ${tap.reason}` : ''}</small>
            </p>
            {#if settled.includes(tap)}
              <button onclick={() => drop(tap)}>{tap.fate === 'unplayed' ? 'Drop' : 'Understood'}</button>
            {/if}
            {#if tap.fate === 'unplayed'}<button disabled={!mayPlay} onclick={() => play(tap)}>Play</button>{/if}
          </li>
        {/each}
      </ol>
    </Sheet>
  </div>
{/if}

<style>
  .outbox {
    position: fixed;
    z-index: 35;
    top: 4.4rem;
    right: 0.4rem;
    max-width: calc(100% - 0.8rem);
  }
  .outbox button {
    border-radius: 2rem;
    box-shadow: 0 0.3rem 1.2rem #000;
  }
  /* A tap that is only slow must not take the next one. */
  .outbox button:not(.gold) {
    min-height: 0;
    font-size: 0.85rem;
    pointer-events: none;
  }
  .above {
    /* It leaves clear the top and bottom of a phone, where the veto and Pause are. */
    --sheet-inset: 4rem 0 5rem;
    --sheet-shade: none;
    position: relative;
    z-index: 35;
    pointer-events: none;
  }
  .above :global(dialog) {
    box-shadow: 0 0 2rem #000;
    pointer-events: auto;
  }
  li {
    gap: 0.4rem;
    padding: 0.3rem 0;
    border-top: 1px solid var(--edge);
  }
  small {
    display: block;
    color: var(--gold);
  }
  .refused {
    color: var(--pepper-light);
  }
  .played {
    color: var(--leaf);
  }
</style>
