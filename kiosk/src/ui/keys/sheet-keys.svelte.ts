import type { Offer } from './action';
import { pressing, shown, wordsIn } from './buttons';

/** Lets the few keys of a clicker answer whatever sheet is open. */
export class SheetKeys {
  readonly sheet = $derived(shown('dialog[open]').at(-1));
  #chosen = $state.raw<HTMLElement>();

  offerFor(id: string): Offer | undefined {
    const { sheet } = this;
    if (!sheet || !['yes', 'no', 'next', 'previous'].includes(id)) return undefined;
    const [close, ...buttons] = shown('button', sheet);
    const place = buttons.findIndex((button) => button === this.#chosen);
    if (id === 'no') return pressing(close);
    if (id === 'yes') {
      const [main, another] = shown('button.gold, .columns > button.red', sheet);
      return pressing(buttons[place] ?? (another ? undefined : main), wordsIn(sheet));
    }
    const act = (): void => {
      this.#chosen = id === 'next' ? buttons[place + 1] : buttons.at(Math.max(place, 0) - 1);
      (this.#chosen ?? close)?.focus();
    };
    return { subject: [], act };
  }
}
