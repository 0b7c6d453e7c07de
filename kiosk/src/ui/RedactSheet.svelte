<script lang="ts">
  import { useSender } from '../api/sender';
  import Sheet from './Sheet.svelte';

  /** `texts` are the likeliest things to need it, newest first. */
  const { texts, onclose }: { texts: string[]; onclose: () => void } = $props();
  const sender = useSender();
  let text = $state('');
  // A caption soon fades, and must not slip from under the finger.
  let captions = $state.raw<string[]>([]);
  if (sender.live.state.captioned) sender.live.followShow();
  $effect(() => {
    const heard = Object.values(sender.live.show?.captions ?? {}).reverse();
    if (captions.length === 0 && heard.length > 0) captions = heard;
  });

  async function redact(): Promise<void> {
    if (await sender.send({ type: 'redact', text })) onclose();
  }
</script>

<Sheet title="Redact a text" {onclose}>
  <form class="stack" onsubmit={redact}>
    <label>The words to remove, typed or picked below <textarea bind:value={text} rows="2"></textarea></label>
    <p class="quiet">They go from every screen, and from the log, exports and backups. This cannot be undone.</p>
    <button class="red" disabled={!text.trim()}>Redact for good</button>
  </form>
  {#each [...new Set([...captions, ...texts])] as choice (choice)}
    <button onclick={() => (text = choice)}><span class="one-line grow">{choice}</span></button>
  {/each}
</Sheet>

<style>
  span {
    font-weight: 500;
    line-height: 1.3;
    text-align: left;
  }
</style>
