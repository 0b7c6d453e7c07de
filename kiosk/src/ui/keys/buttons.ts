/** Offers to press the buttons that are on the screen, so that a key does just what a tap would. */
import { createSubscriber } from 'svelte/reactivity';
import type { Offer } from './action';

const followPage = createSubscriber((update) => {
  const observer = new MutationObserver(update);
  const attributeFilter = ['disabled', 'hidden', 'inert', 'open', 'class'];
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter });
  return () => observer.disconnect();
});

/** The elements that are drawn and can be used. Whatever reads this is run again when the page changes. */
export function shown(selector: string, within: ParentNode = document): HTMLElement[] {
  followPage();
  return [...within.querySelectorAll<HTMLElement>(selector)].filter(
    (element) => !element.closest(':disabled, [inert]') && element.getClientRects().length > 0,
  );
}

/** The first of these buttons whose words include one of `names`. */
export const buttonNamed = (selector: string, ...names: string[]): HTMLElement | undefined =>
  shown(selector).find(({ textContent }) => names.some((name) => textContent?.includes(name)));

/** A countdown is left out, because it changes nothing that is being decided. */
export function wordsIn(element: Element): string {
  if (element.role === 'timer') return '';
  return [...element.childNodes].map((node) => (node instanceof Element ? wordsIn(node) : node.nodeValue)).join('');
}

/** A button that has been scrolled out of sight is only brought back. */
export function pressing(button: HTMLElement | undefined, ...subject: unknown[]): Offer | undefined {
  if (!button) return undefined;
  const act = (): void => {
    const { x, y, width, height } = button.getBoundingClientRect();
    if (document.elementsFromPoint(x + width / 2, y + height / 2).includes(button)) button.click();
    else button.scrollIntoView({ block: 'center' });
  };
  return { subject: [button, wordsIn(button), ...subject], act, button };
}
