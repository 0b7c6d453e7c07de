<script lang="ts" generics="Key extends string">
  import { untrack } from 'svelte';
  import { withoutIsolates } from '../api/bidi';
  import { Draft } from '../api/draft.svelte';
  import DraftStatus from './DraftStatus.svelte';
  import { hasScreenKeyboard } from './focus';

  type Texts = Record<Key, string>;

  /** Texts of the hub's that are saved together, whenever one of their boxes is left. */
  interface Props {
    /** The draft's. On a shared tablet it must say whose the texts are. */
    name: string;
    boxes: Record<Key, { label: string; limit: number; hint?: string }>;
    saved: Partial<Record<NoInfer<Key>, string | null>> | undefined;
    /** `was` is what the user saw, with null for a blank. */
    onsave: (texts: Texts, was: Record<Key, string | null>, draft: Draft<Texts>) => Promise<boolean>;
    /** Once somebody has thrown the texts away, it shows only what was still being typed. */
    isGone?: boolean;
  }

  const LONG = 120;

  const { name, boxes, saved, onsave, isGone = false }: Props = $props();
  const keys = untrack(() => Object.keys(boxes) as Key[]);
  const each = <T,>(of: (key: Key) => T): Record<Key, T> =>
    Object.fromEntries(keys.map((key) => [key, of(key)])) as Record<Key, T>;
  const draft = new Draft(
    untrack(() => name),
    () => each((key) => withoutIsolates(saved?.[key] ?? '')),
  );
  let form = $state<HTMLFormElement>();
  let isFocused = $state(false);

  async function save(): Promise<void> {
    // A box that is taken off the screen is left too, and by then the tablet may be somebody else's.
    if (!form?.isConnected || draft.status !== 'unsaved') return;
    const was = each((key) => draft.was[key] || null);
    // What was typed during a slow save follows it.
    if ((await onsave({ ...draft.value }, was, draft)) && !isFocused) await save();
  }

  function onfocusout(): void {
    queueMicrotask(() => {
      isFocused = false;
      void save();
    });
  }

  function onsubmit(): void {
    if (isFocused && hasScreenKeyboard() && document.activeElement instanceof HTMLElement)
      document.activeElement.blur();
    else void save();
  }
</script>

{#snippet theirs(texts: Texts)}
  {#each keys.filter((key) => texts[key] !== draft.was[key]) as key (key)}
    <p class="theirs"><span class="quiet">Theirs:</span> {texts[key] || 'nothing'}</p>
  {/each}
{/snippet}

{#if !isGone || draft.isChanged}
  <form class="stack" bind:this={form} {onsubmit}>
    <div class="boxes">
      {#each keys as key (key)}
        {const { label, hint, limit } = $derived(boxes[key])}
        {const box = $derived({ maxlength: limit, onfocusin: () => (isFocused = true), onfocusout })}
        <label>
          <span><b>{label}</b> <span class="quiet">{hint}</span></span>
          {#if limit > LONG}
            <textarea rows="1" bind:value={draft.value[key]} {...box}></textarea>
          {:else}
            <input bind:value={draft.value[key]} dir="auto" autocomplete="off" {...box} />
          {/if}
        </label>
      {/each}
      {#if draft.status === 'unsaved'}
        <!-- The box keeps the focus, or leaving it would take this button from under the finger. Tab saves too. -->
        <button class="gold" tabindex="-1" onmousedown={(event) => event.preventDefault()}>Save</button>
      {/if}
    </div>
    <DraftStatus {draft} {theirs} onkeep={save} brief={isFocused || draft.status !== 'unsaved'} />
  </form>
{/if}

<style>
  form {
    position: relative;
    gap: 0.3rem;
  }
  .boxes {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.3rem 0;
  }
  label {
    display: contents;
  }
  label > span {
    grid-column: 1 / -1;
    padding-top: 0.1rem;
  }
  input,
  textarea {
    grid-column: 1;
  }
  textarea {
    padding-block: 0.6rem;
    field-sizing: content;
  }
  button {
    align-self: end;
    margin-left: 0.3rem;
  }
  .theirs {
    white-space: pre-line;
  }
</style>
