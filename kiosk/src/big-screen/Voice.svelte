<script lang="ts" module>
  /** What was being said when something else took the voice's place, and for how long it had been. */
  let interrupted: { live: object; key: string; heard: number } | undefined;
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { useLive } from '../api/live.svelte';
  import Paged from './Paged.svelte';
  import { nextToSpeak, PERSON, type Speaking, type Speech } from './speech';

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
</script>

<blockquote>
  {#key speaking}<p><Paged {text} since={speaking?.since} /></p>{/key}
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
  @keyframes spoken {
    from {
      transform: translate(0, 0.5em);
    }
  }
</style>
