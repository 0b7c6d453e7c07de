<script lang="ts">
  import { clockReading, minutesAndSeconds, useGame } from '../game';

  const live = useGame();
  const { clock, status, proclaimed, options } = $derived(live.state);
  const reading = $derived(clockReading(live.state, live.now));
  const [word, time] = $derived.by(() => {
    if (status === 'setup') return ['Not started', ''];
    if (proclaimed) return ['Finished', ''];
    if (clock.time_up) return ['Time is up', ''];
    const shown = options.slot_minutes
      ? `${minutesAndSeconds(options.slot_minutes * 60_000 - reading + 999)} left`
      : minutesAndSeconds(reading);
    return [clock.paused ? 'Paused' : clock.last_call ? 'Last call' : '', shown];
  });
</script>

<span>
  {#if word}<b class="gold">{word}</b>{/if}
  {time}
</span>

<style>
  span {
    flex: none;
    font-weight: 800;
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
  b {
    padding: 0.05em 0.45em;
    border-radius: 0.3em;
  }
</style>
