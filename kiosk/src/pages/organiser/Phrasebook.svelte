<script lang="ts">
  import { Draft } from '../../api/draft.svelte';
  import { saveFile } from '../../api/files';
  import type { Phrases } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { api, request } from '../../api/request';
  import DraftStatus from '../../ui/DraftStatus.svelte';
  import EncodingSheet from '../../ui/EncodingSheet.svelte';

  const EXAMPLE = '[azad.veto]\n{player} salts the earth where {rule} stood.\n\n[surname]\nThrockmorton';

  const { token }: { token: string } = $props();
  let phrases = $state.raw<Phrases>();
  const draft = new Draft('own lines', () => phrases?.additions ?? '');
  let encoding = $state<EncodingSheet>();

  async function fetchPhrases(): Promise<void> {
    phrases = await api<Phrases>('/commentary', { token });
  }

  async function save(body: Blob): Promise<void> {
    await request('/commentary', { token, method: 'PUT', body, timeout: 20_000 });
    await fetchPhrases();
  }

  const saveTyped = (): Promise<void> => attempt(() => draft.save(() => save(new Blob([draft.value]))));
</script>

<details class="panel" ontoggle={() => phrases ?? attempt(fetchPhrases)}>
  <summary class="display">The automatic commentator</summary>
  {#if phrases}
    {const { built_in: builtIn, headings } = $derived(phrases)}
    <div class="stack">
      <label>
        <span class="quiet">Lines of your own are added to the hub’s, in every game.</span>
        <textarea bind:value={draft.value} rows="8" placeholder={EXAMPLE} spellcheck="false"></textarea>
      </label>
      <DraftStatus {draft} />
      <p class="columns">
        <button class="gold" disabled={!draft.isChanged} onclick={saveTyped}>Save your lines</button>
        <button onclick={() => saveFile(new Blob([builtIn]), 'commentary.txt')}> Download the hub’s lines </button>
      </p>
      <label>
        Or replace yours from a text file
        <input type="file" accept=".txt" onchange={({ currentTarget }) => encoding?.open(currentTarget.files?.[0])} />
      </label>
      <EncodingSheet bind:this={encoding} ontext={(file) => attempt(() => save(file))} />
      <ul aria-label="Headings, and their facts">
        {#each Object.entries(headings) as [heading, facts] (heading)}
          <li><b>[{heading}]</b> <span class="quiet">{facts.map((fact) => `{${fact}}`).join(' ')}</span></li>
        {/each}
      </ul>
    </div>
  {/if}
</details>

<style>
  summary {
    padding: 0.2rem 0;
  }
  ul {
    columns: 20rem;
    font-size: 0.9rem;
  }
</style>
