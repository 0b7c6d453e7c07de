/** A value of the hub's that is shown as the user last set it until the hub has answered, so that quick taps add up. */
export class Optimistic<T> {
  #wanted = $state.raw<{ value: T }>();

  constructor(readonly source: () => T) {}

  get value(): T {
    return this.#wanted ? this.#wanted.value : this.source();
  }

  /** `send` is given what the user saw before this change. */
  async change(value: T, send: (was: T) => Promise<unknown>): Promise<void> {
    const [was, wanted] = [this.value, { value }];
    this.#wanted = wanted;
    await send(was);
    if (this.#wanted === wanted) this.#wanted = undefined;
  }
}
