import { hasLive } from './live.svelte';
import { UNSENT } from './outbox.svelte';
import { useSender } from './sender';

/**
 * A value of the hub's that is shown as the user last set it, so that quick taps add up. That lasts until the hub has
 * answered, or the tap is dropped from the outbox.
 */
export class Optimistic<T> {
  #wanted = $state.raw<{ value: T; unsentTap?: string }>();
  readonly #outbox = hasLive() ? useSender().outbox : undefined;

  constructor(readonly source: () => T) {}

  get value(): T {
    const wanted = this.#wanted;
    const isWaiting = this.#outbox?.taps.some(({ id, fate }) => id === wanted?.unsentTap && UNSENT.includes(fate));
    return wanted && (wanted.unsentTap === undefined || isWaiting) ? wanted.value : this.source();
  }

  /** `send` is given what the user saw before this change. */
  async change(value: T, send: (was: T) => Promise<unknown>): Promise<void> {
    const [was, wanted] = [this.value, { value }];
    this.#wanted = wanted;
    const sending = send(was);
    const unsentTap = this.#outbox?.latest ?? '';
    await sending;
    if (this.#wanted === wanted) this.#wanted = { value, unsentTap };
  }
}
