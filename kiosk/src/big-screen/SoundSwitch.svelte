<script lang="ts">
  import { startVoice } from './aloud.svelte';
  import { startSound } from './sound';

  /** Out of sight until it is pointed at, or is needed because the browser wants a touch first. */
  const asked = new URLSearchParams(location.search);
  let speaks = $state(asked.get('voice') === 'on');
  let isOn = $state(asked.get('sound') === 'on');
  let [isAllowed, hasVoice] = $state([true, true]);
  /** The touch that lets sound play must not also turn it off. */
  let wasWaiting = false;
  const isWanted = $derived(isOn || speaks);
  const isWaiting = $derived(isWanted && !isAllowed);

  $effect(() =>
    isWanted
      ? startSound(
          () => isOn,
          (allowed) => (isAllowed = allowed),
        )
      : undefined,
  );
  $effect(() => (speaks ? startVoice((has) => (hasVoice = has)) : undefined));
</script>

<div class={['row', { isNeeded: isWaiting || (speaks && !hasVoice) }]}>
  <button onclick={() => (speaks = !speaks)}>
    {speaks && !hasVoice ? 'This browser has no English voice' : `Turn voice ${speaks ? 'off' : 'on'}`}
  </button>
  <button
    onpointerdown={() => (wasWaiting = isWaiting)}
    onclick={() => ([isOn, wasWaiting] = [wasWaiting || isWaiting ? isOn : !isOn, false])}
  >
    {isWaiting ? 'Tap for sound' : `Turn sound ${isOn ? 'off' : 'on'}`}
  </button>
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    inset: 0.4em 0.4em auto auto;
    font-size: max(0.7em, 14px);
    opacity: 0;
    transition: opacity 0.3s;
    will-change: opacity;
  }
  .isNeeded,
  div:hover {
    opacity: 1;
  }
  @supports selector(:has(a)) {
    div:has(:focus-visible) {
      opacity: 1;
    }
  }
</style>
