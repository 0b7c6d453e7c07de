<script lang="ts">
  import { untrack } from 'svelte';
  import type { Line } from '../api/generated';
  import { useLive } from '../api/live.svelte';
  import { isTalking, say } from './aloud.svelte';
  import Paged from './Paged.svelte';
  import { NEWS, nextToSpeak, PERSON, STALE_AFTER, type Speaking, type Speech } from './speech';

  interface Props {
    /** What is said until there is commentary. */
    otherwise: string;
    /** The lines of the feed that take their turn with it. */
    isNews?: (line: Line) => boolean;
    /** While something else has its place, the commentary waits, and only captions are shown. */
    isCovered?: boolean;
    /** While the hall must hear somebody else. */
    isSilent?: boolean;
  }

  const CAPTION_LENGTH = 120;
  const SAID_KEPT = 20;

  /** The commentary, a line at a time. */
  const { otherwise, isNews, isCovered = false, isSilent = false }: Props = $props();
  const live = useLive();
  const speeches = $derived.by((): Speech[] => {
    const remarks = live.show?.voice ? Object.values(live.show.remarks) : [];
    const comments = live.view.feed.filter(({ kind }) => kind === 'comment');
    const news = live.view.feed.filter((line) => line.kind !== 'comment' && isNews?.(line));
    return [
      ...news.map(({ seq, at, text }) => ({ key: `${seq} ${text}`, at, weight: NEWS, text })),
      ...remarks.map(({ number, seq, at, weight, text }) => ({ key: `${seq} ${number}`, at, weight, text })),
      ...comments.map(({ seq, at, text }) => ({ key: String(seq), at, weight: PERSON, text })),
    ].sort((a, b) => a.at - b.at);
  });
  let speaking = $state.raw<Speaking>();
  let coveredAt: number | undefined;
  $effect.pre(() => {
    if (isCovered) return void (coveredAt ??= untrack(() => live.now));
    let last = untrack(() => speaking);
    if (last && coveredAt !== undefined) last = { ...last, since: last.since + live.now - coveredAt };
    [speaking, coveredAt] = [nextToSpeak(live.now, speeches, last, isTalking()), undefined];
  });
  // With no show, as in a replay, there is nothing to pace.
  const speech = $derived((live.show && speeches.find(({ key }) => key === speaking?.key)) ?? speeches.at(-1));
  const text = $derived(speech?.text ?? live.state.comments.at(-1) ?? otherwise);
  /** Two short utterances are shown together, so that the first can still be read. */
  const caption = $derived.by(() => {
    const heard = Object.values(live.show?.captions ?? {});
    return heard.join(' ').length <= CAPTION_LENGTH ? heard.join(' ') : heard.at(-1);
  });
  /** A line is read aloud once, as it comes up, and is cut short if it is withdrawn or a microphone opens. */
  const voiced = $derived(
    speech && speech.weight > NEWS && !isSilent && !live.show?.listening ? speech.text : undefined,
  );
  const said: string[] = [];
  $effect(() => {
    if (!voiced || said.includes(voiced)) return undefined;
    said.splice(0, said.push(voiced) - SAID_KEPT);
    return untrack(() => live.now - (speech?.at ?? 0) < 2 * STALE_AFTER) ? say(voiced) : undefined;
  });
</script>

<blockquote>
  {#if caption}
    {#key caption}<p class="caption"><Paged text={caption} /></p>{/key}
  {:else if !isCovered}
    {#key speaking?.key}<p class={{ news: speech?.weight === NEWS }}><Paged {text} since={speaking?.since} /></p>{/key}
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
  .caption,
  .news {
    font-style: normal;
    color: var(--ivory);
  }
  @keyframes spoken {
    from {
      transform: translate(0, 0.5em);
    }
  }
</style>
