<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { useLive } from '../api/live.svelte';
  import { nowAndWhenResized } from '../ui/fit';
  import Fitted from '../ui/Fitted.svelte';
  import { useElapsed } from './elapsed.svelte';
  import { placeReached } from './speech';
  import { split, type Page } from './split';

  interface Props {
    text: string;
    /** The game time from which it is read, if that is not when it appears. */
    since?: number | undefined;
  }

  /** Fills its parent. A text that is too long for it is shown a page at a time, round and round. */
  const { text, since }: Props = $props();
  const [live, elapsed] = [useLive(), useElapsed()];
  const words = $derived(text);
  let pages = $state.raw<Page[]>([]);
  const place = $derived(
    pages.length > 1 ? placeReached(words, since === undefined ? elapsed() : live.now - since) : 0,
  );

  const splitting =
    (whole: string): Attachment<HTMLElement> =>
    (box) =>
      nowAndWhenResized(box, () => (pages = split(whole, box)));
</script>

<span {@attach splitting(words)}><Fitted text={pages.findLast(({ start }) => start <= place)?.text ?? ''} /></span>

<style>
  span {
    display: block;
    height: 100%;
  }
</style>
