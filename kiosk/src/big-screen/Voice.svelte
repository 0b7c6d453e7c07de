<script lang="ts" module>
  /** What was being said when something else took the voice's place, and for how long it had been. */
  let interrupted: { live: object; key: string; heard: number } | undefined;
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { useLive } from '../api/live.svelte';
  import Paged from './Paged.svelte';
  import { nextToSpeak, PERSON, type Speaking, type Speech } from './speech';

  const CAPTION_LENGTH = 120;

  /** The commentary, a line at a time. `otherwise` is said until there is some. */
  const { otherwise }: { otherwise: string } = $props();
  const live = useLive();
  const speeches = $derived.by((): Speech[] => {
    const remarks = live.show?.voice ? Object.values(live.show.remarks) : [];
    const comments = live.view.feed.filter(({ kind }) => kind === 'comment');
    return [
      ...remarks.map(({ number, seq, at, weight, text }) => ({ key: `${seq} ${number}`, at, weight, text })),
      ...comments.map(({ seq, at, text }) => ({ key: String(seq), at, weight: PERSON, text })),
    ].sort((a, b) => a.at - b.at);
  });
  let speaking = $state.raw<Speaking | undefined>(
    interrupted?.live === live ? { key: interrupted.key, since: live.now - interrupted.heard } : undefined,
  );
  onDestroy(() => (interrupted = speaking && { live, key: speaking.key, heard: live.now - speaking.since }));
  $effect.pre(() => {
    speaking = nextToSpeak(
      live.now,
      speeches,
      untrack(() => speaking),
    );
  });
  // With no show, as in a replay, there is nothing to pace.
  const speech = $derived((live.show && speeches.find(({ key }) => key === speaking?.key)) ?? speeches.at(-1));
  const text = $derived(speech?.text ?? live.state.comments.at(-1) ?? otherwise);
  /** Two short utterances are shown together, so that the first can still be read. */
  const caption = $derived.by(() => {
    const heard = Object.values(live.show?.captions ?? {});
    return heard.join(' ').length <= CAPTION_LENGTH ? heard.join(' ') : heard.at(-1);
  });
</script>

<blockquote>
  {#if caption}
    {#key caption}<p class="caption"><Paged text={caption} /></p>{/key}
  {:else}
    {#key speaking}<p><Paged {text} since={speaking?.since} /></p>{/key}
  {/if}
</blockquote>

<style>
  blockquote {
    height: 100%;
    overflow: hidden;
    font-style: italic;
    color: var(--gold);
  }
  p {
    height: 100%;
    will-change: transform;
    animation: spoken 0.35s ease-out;
  }
  .caption {
    font-style: normal;
    color: var(--ivory);
  }
  @keyframes spoken {
    from {
      transform: translate(0, 0.5em);
    }
  }
</style>
