<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';

  interface Props {
    title: string;
    /** The draft's. */
    name: string;
    source: () => string | null | undefined;
    /** Says whether the hub took it. */
    save: (draft: Draft<string>) => Promise<boolean>;
    onclose: () => void;
  }

  const props: Props = $props();
  const { title, name, source, save, onclose } = untrack(() => ({ ...props }));
  const draft = new Draft(name, () => source() ?? '');

  async function submit(): Promise<void> {
    if (!draft.isChanged || (await save(draft))) onclose();
  }
</script>

<Sheet {title} {onclose}>
  <form class="stack" onsubmit={submit}>
    <textarea class="verse" aria-label={title} rows="3" maxlength="300" bind:value={draft.value}></textarea>
    <DraftStatus {draft}>{#snippet theirs(text: string)}<p class="verse">{text}</p>{/snippet}</DraftStatus>
    <button class="gold" disabled={!draft.value.trim()}>Save</button>
  </form>
</Sheet>
