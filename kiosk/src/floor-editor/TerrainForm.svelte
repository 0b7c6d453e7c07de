<script lang="ts" module>
  import { Draft } from '../api/draft.svelte';
  import type { Terrain } from '../api/generated';

  type Fields = Record<'name' | 'text' | 'yields', string> & Record<'defence' | 'delay' | 'minutes', number>;

  const fieldsOf = (terrain?: Terrain | null): Fields => ({
    name: terrain?.name ?? '',
    text: terrain?.text ?? '',
    defence: terrain?.defence ?? 0,
    delay: terrain?.delay_seconds ?? 0,
    yields: terrain?.yields?.name ?? '',
    minutes: terrain?.yields?.every_minutes ?? 5,
  });

  export const terrainDraft = (name: string, old: () => Terrain | null | undefined): Draft<Fields> =>
    new Draft(`terrain ${name}`, () => fieldsOf(old()));
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import DraftStatus from '../ui/DraftStatus.svelte';

  const props: { draft: Draft<Fields>; onset: (terrain?: Terrain) => unknown } = $props();
  const { draft, onset } = untrack(() => ({ ...props }));
  const form = $derived(draft.value);

  function save(): void {
    const yields = form.yields.trim() ? { name: form.yields, every_minutes: form.minutes } : undefined;
    onset({
      name: form.name,
      text: form.text || undefined,
      defence: form.defence || undefined,
      delay_seconds: form.delay || undefined,
      yields,
    });
  }

  function takeAway(): void {
    draft.value = fieldsOf();
    onset();
  }
</script>

<form class="stack" onsubmit={save}>
  <label>The object <input bind:value={form.name} placeholder="The Cake" maxlength="120" required /></label>
  <label>What the table agreed <input bind:value={form.text} maxlength="2000" /></label>
  <div class="columns">
    <label>Defence bonus <input type="number" bind:value={form.defence} min="-99" max="99" /></label>
    <label>Seconds to leave <input type="number" bind:value={form.delay} min="0" max="3600" /></label>
  </div>
  <div class="columns">
    <label>It yields <input bind:value={form.yields} placeholder="a slice of cake" maxlength="120" /></label>
    <label>Every (minutes) <input type="number" bind:value={form.minutes} min="1" max="600" required /></label>
  </div>
  <DraftStatus {draft}>
    {#snippet theirs({ name, text }: Fields)}<p><b>{name || 'It is open ground.'}</b><br />{text}</p>{/snippet}
  </DraftStatus>
  <fieldset class="columns" disabled={draft.status === 'overtaken'}>
    {#if draft.was.name}<button type="button" onclick={takeAway}>Take it away</button>{/if}
    <button class="gold">Save the terrain</button>
  </fieldset>
</form>
