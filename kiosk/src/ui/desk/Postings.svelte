<script lang="ts">
  import type { Desk } from './desk.svelte';
  import List from './List.svelte';

  const { desk }: { desk: Desk } = $props();
  const pinned = $derived(desk.live.state.pinned);
</script>

<p class="row">
  <span class={['one-line grow', { quiet: !pinned }]}>{pinned ? `Pinned: ${pinned.text}` : 'Nothing is pinned.'}</span>
  <button disabled={!pinned} onclick={() => desk.pin()}>Unpin</button>
</p>
<List
  label="Posted"
  items={desk.view.postings}
  pages={desk.pages.postings}
  keyOf={({ seq }) => seq}
  isMarked={({ seq }) => seq === pinned?.seq}
  gist={({ text }) => text}
  fate={({ seq }) => desk.outcomes.get(`comment ${seq}`) ?? 'It has been edited or retracted.'}
>
  {#snippet content({ speaker, text })}
    <p class="clamped" style:--most-lines="4">
      {#if speaker}<b>{speaker}:</b>{/if}
      {text}
    </p>
  {/snippet}
  {#snippet actions(posting)}
    {const { seq } = $derived(posting)}
    <button onclick={() => desk.cue({ kind: 'words', seq })}>Show large</button>
    <button aria-pressed={seq === pinned?.seq} onclick={() => desk.pin(seq === pinned?.seq ? undefined : seq)}>
      Pin
    </button>
    <button onclick={() => (desk.editing.value = posting)}>Edit</button>
    <button onclick={() => desk.retract(posting)}>Retract</button>
  {/snippet}
  No comments here.
</List>
