import { api, HubError } from './request';

/** Something of the hub's that has no socket, asked for again and again while a component lives. */
export class Polled<T> {
  value = $state.raw<T>();
  error = $state.raw<HubError>();
  #asked = 0;
  #answered = 0;

  constructor(
    readonly path: () => string,
    readonly token: string | undefined,
    every: number,
  ) {
    $effect(() => {
      path();
      let timer: ReturnType<typeof setTimeout> | undefined;
      let isStopped = false;
      const poll = async (): Promise<void> => {
        await this.refresh();
        if (!isStopped) timer = setTimeout(() => void poll(), every);
      };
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
      const value = await api<T>(this.path(), { token: this.token });
      if (asked > this.#answered) [this.value, this.error, this.#answered] = [value, undefined, asked];
    } catch (error) {
      if (asked > this.#answered && error instanceof HubError) [this.error, this.#answered] = [error, asked];
    }
  }
}
