import { untrack } from 'svelte';

/** Nobody is still aiming at a row that went this long ago. */
const LINGER = 1500;

export interface Row<T> {
  key: string | number;
  item: T;
  isGone: boolean;
}

export interface Steadying<T> {
  keyOf: (item: T) => string | number;
  /** Arrivals join the end, which moves nothing. Otherwise they wait for `refresh`. */
  appends?: boolean;
  limit?: number;
  /** Whether it is missing only because it has been pushed on to the next page. */
  isBeyond?: (item: T) => boolean;
  /** False while no finger can be on its way to the list. */
  isHeld?: () => boolean;
}

/** A changing list whose rows keep their places, so that a tap lands on what it was aimed at. */
export class SteadyList<T> {
  rows = $state.raw<Row<T>[]>([]);

  constructor(
    readonly items: () => T[],
    readonly options: Steadying<T>,
  ) {
    const isEmpty = $derived(this.rows.length === 0);
    $effect.pre(() => {
      const isFree = isEmpty || options.isHeld?.() === false;
      this.#follow(isFree ? [] : untrack(() => this.rows));
    });
    // Rows that have gone from the end hold no other in its place.
    const goneAtEnd = $derived(this.rows.length - 1 - this.rows.findLastIndex(({ isGone }) => !isGone));
    $effect(() => {
      const count = goneAtEnd;
      const timer = count > 0 ? setTimeout(() => this.#follow(this.rows.slice(0, -count)), LINGER) : undefined;
      return () => clearTimeout(timer);
    });
  }

  /** The items that have no row yet. */
  get waiting(): T[] {
    return this.#missingFrom(this.rows);
  }

  refresh(): void {
    this.#follow([]);
  }

  #missingFrom(rows: Row<T>[]): T[] {
    return this.items().filter((item) => rows.every(({ key }) => key !== this.options.keyOf(item)));
  }

  #follow(before: Row<T>[]): Row<T>[] {
    const { keyOf, appends, limit, isBeyond } = this.options;
    const kept = before.map(({ key, item }) => {
      const now = this.items().find((other) => keyOf(other) === key);
      return { key, item: now ?? item, isGone: !now && !isBeyond?.(item) };
    });
    const added = appends || kept.length === 0 ? this.#missingFrom(kept) : [];
    return (this.rows = [...kept, ...added.map((item) => ({ key: keyOf(item), item, isGone: false }))].slice(0, limit));
  }
}
