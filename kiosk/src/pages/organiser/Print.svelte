<script lang="ts">
  import { fetchFile, saveFile } from '../../api/files';
  import type { Listing, PaperList, PaperSize } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { remember } from '../../api/storage';
  import Badge from '../../ui/Badge.svelte';
  import { paperSize } from '../paper-size';

  const sizes: [PaperSize, string][] = [
    ['a4', 'A4'],
    ['letter', 'Letter'],
  ];

  const { token, game }: { token: string; game: Listing } = $props();
  const list = new Polled<PaperList>(
    () => `/games/${game.id}/paper`,
    () => token,
    5000,
  );
  let size = $state(paperSize());
  let isBusy = $state(false);

  function choose(chosen: PaperSize): void {
    size = chosen;
    remember('paper size', size);
  }

  async function download(name: string, wanted: Record<string, string> = {}): Promise<void> {
    isBusy = true;
    await attempt(async () => {
      const path = `/games/${game.id}/paper.pdf?${String(new URLSearchParams({ ...wanted, size }))}`;
      saveFile(await fetchFile(path, { token, timeout: 60_000 }), `${game.id}-${name}-${size}.pdf`);
    });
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
    <details>
      <summary>One player’s card and flags</summary>
      <div class="columns">
        {#each game.seats as { id, name }, seat (id)}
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
