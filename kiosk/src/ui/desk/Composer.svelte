<script lang="ts">
  import { untrack } from 'svelte';
  import DraftStatus from '../DraftStatus.svelte';
  import type { Desk } from './desk.svelte';
  import Wording from './Wording.svelte';

  const { desk, names }: { desk: Desk; names: string[] } = $props();
  const { comment: draft, speaker } = untrack(() => desk);
  const canPost = $derived(!!draft.value.text.trim() && draft.status !== 'saving');

  async function post(isLarge = false): Promise<void> {
    const { text, points } = draft.value;
    const words = { text, speaker: speaker.value ?? undefined, points: points.length ? points : undefined };
    // Whatever has been typed since stays in the box.
    if (canPost && (await desk.post(words, { draft }, isLarge)) && draft.value.text.startsWith(text))
      draft.value = { text: draft.value.text.slice(text.length), points: draft.value.points.slice(points.length) };
  }

  $effect(() => {
    if (!draft.value.text && draft.value.points.length) draft.value.points = [];
  });
</script>

<form class="stack" onsubmit={() => post()}>
  <Wording
    bind:text={draft.value.text}
    bind:speaker={speaker.value}
    {names}
    label="This goes to the big screen and to every phone. Enter posts it."
  />
  <div class="row">
    <button
      type="button"
      aria-pressed={speaker.value !== null}
      onclick={() => (speaker.value = speaker.value === null ? '' : null)}
    >
      Interview
    </button>
    <button type="button" disabled={!canPost} onclick={() => post(true)}>Post it large</button>
    <button class="gold grow" disabled={!canPost}>Post</button>
  </div>
  <DraftStatus {draft} />
</form>

<style>
  .gold {
    min-width: 4rem;
  }
</style>
