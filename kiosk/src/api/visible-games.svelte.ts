import { passes } from './passes';
import { Polled } from './polled.svelte';

/** A list of games as the public has it, and the private games that this device has a code for. */
export class VisibleGames<List extends { games: { id: string; private: boolean }[] }> {
  readonly open: Polled<List>;
  readonly #own: Polled<List>[];

  constructor(path: string, every: number) {
    this.open = new Polled(path, undefined, every);
    this.#own = passes().map(({ token }) => new Polled(path, token, every));
  }

  /** The private ones come first. There is no list until each code has had its answer. */
  get games(): List['games'] | undefined {
    if (!this.open.value || this.#own.some(({ value, error }) => !value && !error)) return undefined;
    const own = this.#own.flatMap(({ value, error }) => (error?.status === 401 ? [] : (value?.games ?? [])));
    const all = [...own.filter((game) => game.private), ...this.open.value.games];
    return all.filter(({ id }, place) => all.findIndex((game) => game.id === id) === place);
  }
}
