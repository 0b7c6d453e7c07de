<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../api/draft.svelte';
  import type { Posting } from '../../api/generated';
  import { Polled } from '../../api/polled.svelte';
  import DraftStatus from '../DraftStatus.svelte';
  import Sheet from '../Sheet.svelte';
  import type { Desk } from './desk.svelte';
  import Wording from './Wording.svelte';

  const props: { desk: Desk; posting: Posting; names: string[] } = $props();
  const { desk, posting } = untrack(() => ({ ...props }));
  const { live } = desk;
  const latest = new Polled<Posting>(() => `/games/${live.id}/comments/${posting.seq}`, live.pass?.token, 1000);
  const current = $derived(latest.value ?? posting);
  const isRetracted = $derived(latest.error?.status === 404);
  const draft = new Draft(`edit ${posting.seq}`, () => ({ text: current.text, speaker: current.speaker ?? null }));
  const canSave = $derived(!!draft.value.text.trim() && !['saving', 'overtaken'].includes(draft.status));
  const onclose = (): void => desk.editing.discard();

  let form = $state<HTMLFormElement>();

  $effect(() => form?.querySelector('textarea')?.focus());

  async function save(): Promise<void> {
    if (!canSave) return;
    const [{ seq, asks, points }, { text, speaker }] = [current, draft.value];
    const pinned = seq === live.state.pinned?.seq || undefined;
    const words = {
      text,
      speaker: speaker ?? undefined,
      asks,
      points,
      pinned,
      replaces: isRetracted ? undefined : seq,
    };
    if (await desk.post(words, { draft, saw: pinned && { pinned: { seq } } })) onclose();
    else await latest.refresh();
  }
</script>

<Sheet title="Edit the comment" {onclose}>
  <form class="stack" bind:this={form} onsubmit={save}>
    <Wording
      bind:text={draft.value.text}
      bind:speaker={draft.value.speaker}
      names={props.names}
      label={isRetracted ? 'Somebody has retracted this comment.' : 'This replaces the old wording. Enter saves it.'}
    />
    <button class="gold" disabled={!canSave}>{isRetracted ? 'Post it again' : 'Save'}</button>
    <DraftStatus {draft} onkeep={save}>
      {#snippet theirs({ text, speaker })}<p>{speaker ? `${speaker}: ` : ''}{text}</p>{/snippet}
    </DraftStatus>
  </form>
</Sheet>
