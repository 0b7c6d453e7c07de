<script lang="ts">
  import type { PaperList, PaperSize, Seat } from '../../api/generated';
  import { Polled } from '../../api/polled.svelte';
  import { remember } from '../../api/storage';
  import Badge from '../../ui/Badge.svelte';
  import { paperSize, savePaper } from '../paper';

  const sizes: [PaperSize, string][] = [
    ['a4', 'A4'],
    ['letter', 'Letter'],
  ];

  /** `path` is a game's or the event's, and `name` begins each file's. */
  const { token, path, name, seats }: { token: string; path: string; name: string; seats: Seat[] } = $props();
  const list = new Polled<PaperList>(
    () => `${path}/paper`,
    () => token,
    5000,
  );
  let size = $state(paperSize());
  let isBusy = $state(false);

  function choose(chosen: PaperSize): void {
    size = chosen;
    remember('paper size', size);
  }

  async function download(part: string, wanted: Record<string, string> = {}): Promise<void> {
    isBusy = true;
    await savePaper(path, token, `${name}-${part}`, wanted);
    isBusy = false;
  }
</script>

{#if list.value}
  {const { sheets, origin, wifi } = $derived(list.value)}
  <section class="panel stack" aria-label="Print" aria-busy={isBusy}>
    <div class="row">
      <h2 class="grow">Print</h2>
      {#each sizes as [it, name] (it)}
        <button aria-pressed={size === it} onclick={() => choose(it)}>{name}</button>
      {/each}
    </div>
    {#if /^http:\/\/(127\.|\[::1\])/.test(origin)}
      <p class="fault">
        The codes would lead to {origin}, which no phone can reach. Put the hub on the hall’s network first.
      </p>
    {:else}
      <p class="quiet">The codes lead to <b>{origin}</b>, so the hub must have that address on the day.</p>
    {/if}
    {#if wifi === null}<p class="quiet">
        <a href="#this-hub">Name the Wi-Fi</a>, and the poster gains a code that joins it.
      </p>{/if}
    <button class="gold" disabled={isBusy} onclick={() => download('pack')}>Download everything as one PDF</button>
    <div class="sheets">
      {#each sheets as { sheet, title, about } (sheet)}
        <button disabled={isBusy} onclick={() => download(sheet, { sheet })}>{title} <small>{about}</small></button>
      {/each}
    </div>
    <details hidden={seats.length === 0}>
      <summary>One player’s card and flags</summary>
      <div class="columns">
        {#each seats as { id, name }, seat (id)}
          <button disabled={isBusy} onclick={() => download(id, { seat: id })}>
            <Badge player={{ seat, name }} />
          </button>
        {/each}
      </div>
    </details>
  </section>
{/if}

<style>
  .sheets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(9rem, 18%), 1fr));
    gap: 0.4rem;
  }
  .sheets button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    padding-block: 0.55rem;
    text-align: start;
  }
  small {
    font-weight: 500;
    color: var(--mist);
  }
  details button {
    justify-content: start;
  }
</style>
