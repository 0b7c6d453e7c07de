import type { Figure } from '../../hub/generated';
import { recall, remember } from '../../hub/storage';

export interface Jotting {
  text: string;
  claims: Figure[];
}

/** A seat's unplayed lines. They stay on this device, and outlast being played, so that an undo brings them back. */
export class Drafts {
  readonly #key: string;
  #lines = $state.raw<Record<number, Jotting>>({});

  constructor(game: string, seat: string) {
    this.#key = `drafts ${game} ${seat}`;
    this.#lines = recall(this.#key, {});
  }

  /** Lines count from 1, through the whole poem. */
  of(line: number): Jotting {
    return this.#lines[line] ?? { text: '', claims: [] };
  }

  change(line: number, change: Partial<Jotting>): void {
    this.#lines = { ...this.#lines, [line]: { ...this.of(line), ...change } };
    remember(this.#key, this.#lines);
  }
}
