/** Which page of one of the desk's lists is open. The hub says where the next one starts. */
export class Pages {
  /** Counts the pages that have come, so that a list which is held still knows to follow. */
  turns = $state(0);
  /** Of the pages after the first, up to the one that is open. */
  #starts = $state.raw<number[]>([]);

  constructor(
    readonly nextStart: () => number | null,
    readonly load: () => Promise<void>,
  ) {}

  get start(): number | undefined {
    return this.#starts.at(-1);
  }

  get older(): number | null {
    return this.nextStart();
  }

  get isAtNewest(): boolean {
    return this.#starts.length === 0;
  }

  async turn(to: 'older' | 'newer' | 'newest'): Promise<void> {
    if (to !== 'older') this.#starts = this.#starts.slice(0, to === 'newer' ? -1 : 0);
    else if (this.older !== null && this.older !== this.start) this.#starts = [...this.#starts, this.older];
    await this.load();
    this.turns++;
  }
}
