import { recall, remember } from '../../api/storage';
import type { KeyAction } from './action';

/** Which key each action has on this device. An action with no key has ''. */
export class Bindings {
  #chosen = $state.raw<Record<string, string>>({});

  constructor(readonly storedAs: string) {
    const stored = Object.entries(recall<object>(storedAs, {}));
    this.#chosen = Object.fromEntries(stored.filter(([, key]) => typeof key === 'string'));
  }

  get isChanged(): boolean {
    return Object.keys(this.#chosen).length > 0;
  }

  /** A chosen key beats a default, such as that of a seat which was empty at the time. */
  keyOf({ id, key }: KeyAction): string {
    return this.#chosen[id] ?? (Object.values(this.#chosen).includes(key) ? '' : key);
  }

  /** Whatever had the key loses it. */
  set(id: string, key: string): void {
    const others = Object.entries(this.#chosen).map(([other, its]) => [other, its === key ? '' : its] as const);
    this.#keep({ ...Object.fromEntries(others), [id]: key });
  }

  reset(): void {
    this.#keep({});
  }

  #keep(chosen: Record<string, string>): void {
    this.#chosen = chosen;
    remember(this.storedAs, chosen);
  }
}
