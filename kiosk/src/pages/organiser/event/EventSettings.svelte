<script lang="ts">
  import { untrack } from 'svelte';
  import { fetchFile, saveFile } from '../../../api/files';
  import { attempt } from '../../../api/notice.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import { changed, type Event, type EventEditor } from './organising.svelte';

  const addresses = [
    ['/screen', 'Big screen'],
    ['/overlay/now', 'Stream overlay'],
    ['/watch/now', 'Spectators'],
    ['/event', 'Programme and standings'],
  ];

  const { editor, event }: { editor: EventEditor; event: Event } = $props();
  const saved = $derived({ title: event.title, hall: event.organising.hall });
  let was = untrack(() => saved);
  const form = $state({ ...was });
  let [isPacking, isEnding] = $state([false, false]);

  async function save(): Promise<void> {
    const sent = { ...form };
    if (await editor.change({ type: 'configure', ...changed(sent, was) })) was = sent;
  }

  async function download(): Promise<void> {
    isPacking = true;
    await attempt(async () =>
      saveFile(await fetchFile('/weekend/site.zip', { token: editor.token, timeout: 600_000 }), 'site.zip'),
    );
    isPacking = false;
  }
</script>

<section class="panel stack">
  <h2>Addresses that last the whole event</h2>
  <p class="columns">
    {#each addresses as [href, name] (href)}<a class="button" {href} target="_blank">{name}</a>{/each}
  </p>
</section>
<form class="panel columns" onsubmit={save}>
  <label>The event’s title <input bind:value={form.title} maxlength="120" required /></label>
  <label>The room with the buttons <input bind:value={form.hall} maxlength="120" required /></label>
  <button class="gold" disabled={Object.keys(changed(form, saved)).length === 0}>Save</button>
</form>
<section class="panel stack">
  <h2>Afterwards</h2>
  <p class="quiet">
    The site has the results, chronicles and replays of every game that is not private. Unzip it and open index.html, or
    put the folder on any web host.
  </p>
  <p class="columns">
    <button class="gold" disabled={isPacking} onclick={download}>
      {isPacking ? 'Making the site…' : 'Download the site'}
    </button>
    <button onclick={() => (isEnding = true)}>End the event</button>
  </p>
</section>

{#if isEnding}
  <Confirm
    question="End {event.title}?"
    answer="End it"
    onconfirm={() => editor.change({ type: 'end' })}
    onclose={() => (isEnding = false)}
  >
    The people, the programme and their codes go, so download the site first. The games stay on the hub.
  </Confirm>
{/if}
