<script lang="ts">
  import { SPEEDS, type Playback } from './playback.svelte';

  const signs = {
    earlier: 'M4 5h3v14H4zm16 0v14L8 12z',
    back: 'm16 4 2 2-6 6 6 6-2 2-8-8z',
    play: 'M7 4v16l13-8z',
    pause: 'M6 4h4v16H6zm8 0h4v16h-4z',
    on: 'M8 4 6 6l6 6-6 6 2 2 8-8z',
    later: 'M17 5h3v14h-3zM4 5v14l12-7z',
  };

  const { playback, home }: { playback: Playback; home: string } = $props();
  const marks = $derived(
    playback.timeline?.marks.map((mark) => ({ ...mark, index: playback.indexOf(mark.seq) })) ?? [],
  );
  const earlier = (): void => playback.go(marks.findLast(({ index }) => index < playback.index)?.index ?? 0);
  const later = (): void => playback.go(marks.find(({ index }) => index > playback.index)?.index ?? playback.last);
  const share = (index: number): string => `${(100 * index) / Math.max(1, playback.last)}%`;

  function onkeydown(event: KeyboardEvent): void {
    const actions: Record<string, (() => void) | undefined> = {
      ArrowLeft: () => playback.go(playback.index - 1),
      ArrowRight: () => playback.go(playback.index + 1),
      PageUp: earlier,
      PageDown: later,
      ' ': event.target instanceof HTMLButtonElement ? undefined : () => playback.toggle(),
    };
    const action = actions[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} />

{#snippet key(sign: keyof typeof signs, label: string, onclick: () => void)}
  <button class={{ gold: sign === 'play' || sign === 'pause' }} aria-label={label} title={label} {onclick}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={signs[sign]} /></svg>
  </button>
{/snippet}

<section aria-label="Replay">
  <p class="remark clamped">{playback.frame?.remark?.text ?? 'Press play, or drag through the game.'}</p>
  <div class="scrubber" style:--played={share(playback.index)}>
    <div class="marks" aria-hidden="true">
      {#each marks as { seq, index, point } (seq)}
        <button
          tabindex="-1"
          class={{ passed: index <= playback.index }}
          style:left={share(index)}
          title={point}
          onclick={() => playback.go(index)}
        ></button>
      {/each}
    </div>
    <input
      type="range"
      aria-label="Moment of the game"
      aria-valuetext="Step {playback.index} of {playback.last}"
      max={playback.last}
      value={playback.index}
      oninput={({ currentTarget }) => playback.go(currentTarget.valueAsNumber)}
    />
  </div>
  <div class="keys">
    {@render key('earlier', 'Previous big moment', earlier)}
    {@render key('back', 'Step back', () => playback.go(playback.index - 1))}
    {@render key(playback.isPlaying ? 'pause' : 'play', playback.isPlaying ? 'Pause' : 'Play', () => playback.toggle())}
    {@render key('on', 'Step on', () => playback.go(playback.index + 1))}
    {@render key('later', 'Next big moment', later)}
    <select aria-label="Speed" bind:value={playback.speed}>
      {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
    </select>
  </div>
  <a href={home}>All games</a>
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
    --most-lines: 3;
    height: calc(var(--most-lines) * 1lh);
    font-size: 0.9rem;
    font-style: italic;
    line-height: 1.15;
    color: var(--gold);
    text-align: center;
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
      --most-lines: 2;
      font-size: clamp(0.9rem, 2.4vh, 1.6rem);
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
