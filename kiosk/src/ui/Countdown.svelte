<script lang="ts">
  interface Props {
    /** Both in milliseconds. */
    left: number;
    length: number;
    waiting: boolean;
    /** What the time is for. */
    to?: string;
  }

  const { left, length, waiting, to = 'veto' }: Props = $props();
  const seconds = $derived(Math.ceil(Math.min(left, length) / 1000));
</script>

<svg viewBox="0 0 40 40" role="timer" aria-label="{seconds} seconds to {to}{waiting ? ', waiting' : ''}">
  <circle cx="20" cy="20" r="17" class="track" />
  <circle
    cx="20"
    cy="20"
    r="17"
    class={['left', { waiting }]}
    pathLength="1"
    stroke-dashoffset={1 - Math.min(1, left / length)}
  />
  <text x="20" y="20" dy=".33em" font-size={seconds > 99 ? 13 : 21}>{seconds}</text>
</svg>

<style>
  svg {
    flex: none;
    width: 2.8em;
    height: 2.8em;
  }
  circle {
    fill: none;
    stroke-width: 4.5;
  }
  .track {
    fill: var(--night);
    stroke: var(--edge);
  }
  .left {
    stroke: #ff5546;
    stroke-dasharray: 1;
    transform: rotate(-90deg);
    transform-origin: center;
    transition: stroke-dashoffset 0.1s linear;
  }
  .waiting {
    stroke: var(--gold);
    stroke-width: 2;
  }
  text {
    fill: var(--ivory);
  }
</style>
