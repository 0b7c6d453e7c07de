<script lang="ts">
  import { SPEEDS, type Reel } from './playback.svelte';

  const signs = {
    earlier: 'M4 5h3v14H4zm16 0v14L8 12z',
    back: 'm16 4 2 2-6 6 6 6-2 2-8-8z',
    play: 'M7 4v16l13-8z',
    pause: 'M6 4h4v16H6zm8 0h4v16h-4z',
    on: 'M8 4 6 6l6 6-6 6 2 2 8-8z',
    later: 'M17 5h3v14h-3zM4 5v14l12-7z',
  };

  const { reel }: { reel: Reel } = $props();
  const marks = $derived(reel.timeline?.marks.map((mark) => ({ ...mark, index: reel.indexOf(mark.seq) })) ?? []);
  const earlier = (): void => reel.go(marks.findLast(({ index }) => index < reel.index)?.index ?? 0);
  const later = (): void => reel.go(marks.find(({ index }) => index > reel.index)?.index ?? reel.last);
  const share = (index: number): string => `${(100 * index) / Math.max(1, reel.last)}%`;

  function press(event: KeyboardEvent): void {
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => reel.go(reel.index - 1),
      ArrowRight: () => reel.go(reel.index + 1),
      PageUp: earlier,
      PageDown: later,
      ' ': event.target instanceof HTMLButtonElement ? undefined : () => reel.toggle(),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window onkeydown={press} />

{#snippet key(sign: keyof typeof signs, label: string, onclick: () => void)}
  <button class={{ gold: sign === 'play' || sign === 'pause' }} aria-label={label} title={label} {onclick}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={signs[sign]} /></svg>
  </button>
{/snippet}

<section aria-label="Replay">
  <p class="remark">{reel.frame?.remark?.text ?? 'Press play, or drag through the game.'}</p>
  <div class="scrubber" style:--played={share(reel.index)}>
    <div class="marks" aria-hidden="true">
      {#each marks as { seq, index, point } (seq)}
        <button
          tabindex="-1"
          class={{ passed: index <= reel.index }}
          style:left={share(index)}
          title={point}
          onclick={() => reel.go(index)}
        ></button>
      {/each}
    </div>
    <input
      type="range"
      aria-label="Moment of the game"
      aria-valuetext="Step {reel.index} of {reel.last}"
      max={reel.last}
      value={reel.index}
      oninput={({ currentTarget }) => reel.go(currentTarget.valueAsNumber)}
    />
  </div>
  <div class="keys">
    {@render key('earlier', 'Previous big moment', earlier)}
    {@render key('back', 'Step back', () => reel.go(reel.index - 1))}
    {@render key(reel.isPlaying ? 'pause' : 'play', reel.isPlaying ? 'Pause' : 'Play', () => reel.toggle())}
    {@render key('on', 'Step on', () => reel.go(reel.index + 1))}
    {@render key('later', 'Next big moment', later)}
    <select aria-label="Speed" bind:value={reel.speed}>
      {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
    </select>
  </div>
  <a href="/event">All games</a>
</section>

<style>
  section {
    --thumb: 1.3rem;
    display: grid;
    grid-template: 'remark remark' 'scrubber scrubber' 'keys link' / 1fr auto;
    align-items: center;
    gap: 0 0.5rem;
    padding: 0.5rem 0.6rem;
    border-top: 1px solid var(--gold-deep);
    background: var(--night);
  }
  .remark {
    grid-area: remark;
    display: -webkit-box;
    height: 3lh;
    overflow: hidden;
    font-size: 0.9rem;
    font-style: italic;
    line-height: 1.15;
    color: var(--gold);
    text-align: center;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .scrubber {
    grid-area: scrubber;
    position: relative;
    padding-top: 0.4rem;
  }
  .marks {
    position: absolute;
    inset: 0.2rem calc(var(--thumb) / 2) auto;
  }
  .marks button {
    position: absolute;
    width: 0.6rem;
    height: 0.6rem;
    min-height: 0;
    padding: 0;
    border: 1px solid var(--night);
    border-radius: 0;
    background: var(--mist);
    translate: -50%;
    rotate: 45deg;
  }
  .marks .passed {
    background: var(--gold);
  }
  input {
    display: block;
    padding: 0;
    border: 0;
    background: linear-gradient(to right, var(--gold) var(--played), var(--edge) 0) center / calc(100% - var(--thumb))
      0.35rem no-repeat;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border-radius: 50%;
    background: var(--ivory);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0;
    border-radius: 50%;
    background: var(--ivory);
  }
  .keys {
    grid-area: keys;
    display: flex;
    gap: 0.25rem;
  }
  .keys button {
    flex: 0 1 var(--touch);
    padding: 0;
  }
  svg {
    width: 1.3rem;
    fill: currentColor;
  }
  select {
    flex: none;
    width: auto;
    padding-inline: 0.3rem 0;
  }
  a {
    grid-area: link;
    font-size: 0.85rem;
  }
  @media (min-width: 700px) {
    section {
      grid-template: 'remark remark remark' 'keys scrubber link' / auto 1fr auto;
      gap: 0.2rem 1rem;
      padding-inline: 1rem;
    }
    .remark {
      height: 2lh;
      font-size: clamp(0.9rem, 2.4vh, 1.6rem);
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
    .keys button {
      width: var(--touch);
    }
    .scrubber {
      padding-top: 0;
    }
    .marks {
      top: 0;
    }
  }
</style>
