<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import type { KeptReplay, ReplayFrame } from '../../api/generated';
  import { Live, provideLive } from '../../api/live.svelte';
  import { patched } from '../../api/patch';
  import { Playback } from './playback.svelte';
  import ReplayLayout from './ReplayLayout.svelte';

  const LINES_IN_VIEW = 40;
  const screens = import.meta.glob<Component>('../../games/*/{Kiosk,Watch}.svelte', { eager: true, import: 'default' });

  const { kept }: { kept: KeptReplay } = $props();
  const { timeline, lines, patches } = untrack(() => kept);
  const frames: ReplayFrame[] = [];
  for (const patch of patches) frames.push(patched(frames.at(-1), patch) as ReplayFrame);

  function frameAt(seq: number): ReplayFrame | undefined {
    const frame = frames.find(({ view }) => view.seq === seq);
    const feed = lines.filter((line) => line.seq <= seq).slice(-LINES_IN_VIEW);
    return frame && { ...frame, view: { ...frame.view, feed } };
  }

  const live = provideLive(new Live('', undefined, undefined));
  const playback = new Playback(live, { timeline: async () => timeline, frame: async (seq) => frameAt(seq) });
  onMount(() => playback.open());
</script>

<div>
  <ReplayLayout {playback} home="index.html">
    {#snippet screen(name: 'kiosk' | 'watch')}
      {const Screen = $derived(
        screens[`../../games/${live.view.ruleset}/${name === 'kiosk' ? 'Kiosk' : 'Watch'}.svelte`],
      )}
      {#if Screen}<Screen />{/if}
    {/snippet}
  </ReplayLayout>
</div>

<style>
  /* These lead to a hub. */
  div :global(a[href^='/']) {
    display: none;
  }
</style>
