<script lang="ts">
  import type { DeviceKey, KeyDevice } from '../../api/generated';
  import { gamepads, readGamepads } from './gamepads';
  import { KeyLink, thisComputer } from './key-link';
  import { readKeyboard } from './keyboard';

  const BEAT_EVERY = 2000;
  const MODEL_LIMIT = 120;

  /** Reads this computer's keypads and gamepads for the hub. `keys` are those that are players' buttons. */
  const { token, keys, isGivingOut }: { token: string; keys: DeviceKey[]; isGivingOut: boolean } = $props();
  const computer = thisComputer();
  const keyboard: KeyDevice = { computer, model: 'Keyboard', port: '' };
  const own = $derived(keys.filter(({ device }) => device.computer === computer));
  const isWanted = $derived(isGivingOut || own.length > 0);
  const deviceOf = ({ id, index }: Gamepad): KeyDevice => ({
    computer,
    model: id.slice(0, MODEL_LIMIT),
    port: String(index),
  });

  $effect(() => {
    if (!isWanted) return;
    const link = new KeyLink(token, () => [keyboard, ...gamepads().map(deviceOf)]);
    const stop = new AbortController();
    readKeyboard(
      {
        isButton: (name) => own.some((key) => key.device.port === '' && key.name === name),
        isGivingOut: () => isGivingOut,
        onpress: (name, at) => link.press({ device: keyboard, name }, at),
      },
      stop.signal,
    );
    readGamepads((pad, name, at) => link.press({ device: deviceOf(pad), name }, at), stop.signal);
    // A hidden page is given no presses, so the hub must not take its keys to be working.
    const beat = (): void => (document.hidden ? undefined : link.beat());
    const timer = setInterval(beat, BEAT_EVERY);
    addEventListener('visibilitychange', beat, { signal: stop.signal });
    beat();
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  });
</script>
