import { untrack } from 'svelte';
import { api, HubError } from './request';

/** A value, or a function that reads it from reactive state. */
type Source<T> = T | (() => T);
const read = <T>(source: Source<T>): T => (source instanceof Function ? source() : source);

/** Something of the hub's that has no socket, asked for again and again while a component lives. */
export class Polled<T> {
  value = $state.raw<T>();
  error = $state.raw<HubError>();
  #asked = 0;
  #answered = 0;

  constructor(
    readonly path: Source<string>,
    readonly token: Source<string | undefined>,
    every: number,
  ) {
    $effect(() => {
      let timer: ReturnType<typeof setTimeout> | undefined;
      let isStopped = false;
      const poll = async (): Promise<void> => {
        await this.refresh();
        if (!isStopped) timer = setTimeout(() => void poll(), every);
      };
      // The first poll reads `path`, so a change of path starts the polling again.
      void poll();
      return () => {
        isStopped = true;
        clearTimeout(timer);
      };
    });
  }

  get isLost(): boolean {
    return this.error?.status === 0;
  }

  /** Afterwards `value` or `error` is at least as new as this call, even if a poll began in the meantime. */
  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    try {
      const value = await api<T>(read(this.path), { token: untrack(() => read(this.token)) });
      if (asked > this.#answered) [this.value, this.error, this.#answered] = [value, undefined, asked];
    } catch (error) {
      if (asked > this.#answered && error instanceof HubError) [this.error, this.#answered] = [error, asked];
    }
  }
}
