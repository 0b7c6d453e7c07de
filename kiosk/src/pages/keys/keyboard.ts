/** Tab and Escape move about the page, and many keypads send Num Lock with every key. */
const NEVER = /^(Tab|Escape|NumLock|CapsLock|(Shift|Control|Alt|Meta)(Left|Right)|Unidentified|)$/;
const NOT_FOR_TEXT = ['button', 'checkbox', 'radio', 'range', 'submit', 'file'];

interface Listener {
  isButton: (name: string) => boolean;
  isGivingOut: () => boolean;
  onpress: (name: string, at: number) => void;
}

const takesText = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement
    ? !NOT_FOR_TEXT.includes(target.type)
    : target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable);

/** Reads keypads, and buzzers that act as keyboards. A browser cannot tell one of them from another. */
export function readKeyboard({ isButton, isGivingOut, onpress }: Listener, signal: AbortSignal): void {
  let isTabbing = false;

  function hear(event: KeyboardEvent): void {
    const { code, target } = event;
    isTabbing ||= code === 'Tab';
    if (NEVER.test(code) || takesText(target) || event.ctrlKey || event.altKey || event.metaKey) return;
    // The hub stores these names, so they must not change.
    const name = code.replace(/^(Key|Digit)(?=.$)/, '').replace(/^Numpad/, 'Keypad ');
    const worksControl = isTabbing && /^(Enter|Space|Arrow)/.test(code) && target !== document.body;
    if (!isButton(name) && (!isGivingOut() || worksControl)) return;
    event.preventDefault();
    if (event.type === 'keydown' && !event.repeat) onpress(name, event.timeStamp);
  }

  // Firefox clicks a focused button when Space comes up.
  for (const type of ['keydown', 'keyup'] as const) addEventListener(type, hear, { capture: true, signal });
  addEventListener('pointerdown', () => (isTabbing = false), { capture: true, signal });
}
