<script lang="ts">
  import { startSound } from './sound';

  /** Out of sight until it is pointed at, or is needed because the browser wants a touch first. */
  let isOn = $state(new URLSearchParams(location.search).get('sound') === 'on');
  let isAllowed = $state(true);
  /** The touch that lets sound play must not also turn it off. */
  let wasWaiting = false;
  const isWaiting = $derived(isOn && !isAllowed);

  $effect(() => (isOn ? startSound((allowed) => (isAllowed = allowed)) : undefined));
</script>

<button
  class={{ isWaiting }}
  onpointerdown={() => (wasWaiting = isWaiting)}
  onclick={() => ([isOn, wasWaiting] = [wasWaiting || isWaiting || !isOn, false])}
>
  {isWaiting ? 'Tap for sound' : `Turn sound ${isOn ? 'off' : 'on'}`}
</button>

<style>
  button {
    position: absolute;
    z-index: 4;
    inset: 0.4em 0.4em auto auto;
    font-size: max(0.7em, 14px);
    opacity: 0;
    transition: opacity 0.3s;
    will-change: opacity;
  }
  .isWaiting,
  button:hover,
  button:focus-visible {
    opacity: 1;
  }
</style>
