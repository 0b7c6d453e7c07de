import { untrack } from 'svelte';

/** Every rest ends on this beat, so that in a busy game the parts of a screen share one slow frame. */
const BEAT = 600;

/**
 * Follows `read`, but changes no more often than `every` milliseconds, so that a burst of events is drawn as one. While
 * `isHidden`, it does not change at all.
 */
export function paced<T>(read: () => T, every: number, isHidden = (): boolean => false): { readonly current: T } {
  let current = $state.raw(untrack(read));
  let isResting = $state(false);

  $effect.pre(() => {
    if (isResting || isHidden()) return;
    const latest = read();
    if (latest === untrack(() => current)) return;
    [current, isResting] = [latest, true];
    const now = performance.now();
    setTimeout(() => (isResting = false), Math.ceil((now + every) / BEAT) * BEAT - now);
  });
  return {
    get current() {
      return current;
    },
  };
}
