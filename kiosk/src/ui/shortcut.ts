import type { Attachment } from 'svelte/attachments';

/** Acts on Alt with a letter, and leaves the focus where it is. Gives the function that stops it. */
export function onShortcut(letter: string, act: () => void): () => void {
  function hear(event: KeyboardEvent): void {
    if (!event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
    // On a Mac, and in other alphabets, the key gives another character, which somebody may be typing.
    const isByPlace = event.key > '~' && !document.activeElement?.matches('input, textarea');
    if (isByPlace ? event.code !== `Key${letter}` : event.key.toUpperCase() !== letter) return;
    event.preventDefault();
    act();
  }
  addEventListener('keydown', hear);
  return () => removeEventListener('keydown', hear);
}

/** Presses a button from anywhere on the page. */
export const shortcut =
  (letter: string): Attachment<HTMLElement> =>
  (button) => {
    button.setAttribute('aria-keyshortcuts', `Alt+${letter}`);
    return onShortcut(letter, () => button.closest('[inert]') ?? button.click());
  };
