import { untrack } from 'svelte';
import { useLive } from '../api/live.svelte';

/** Gives the milliseconds since the calling component appeared. */
export function useElapsed(): () => number {
  const live = useLive();
  const began = untrack(() => live.now);
  return () => Math.max(0, live.now - began);
}

/** Turns through a list a page at a time, round and round. */
export function usePages<T>(items: () => T[], size: number, every: number): { number: number; items: T[] } {
  const elapsed = useElapsed();
  const count = $derived(Math.max(1, Math.ceil(items().length / size)));
  const number = $derived(Math.floor(elapsed() / every) % count);
  const even = $derived(Math.ceil(items().length / count));
  const page = $derived(items().slice(number * even, (number + 1) * even));
  return {
    get number() {
      return number;
    },
    get items() {
      return page;
    },
  };
}
