/** Keeps the keyboard's place, and so a screen reader's, as controls come and go. */

type Control = HTMLElement | SVGElement;

const HEADINGS = 'h1, h2, h3';
const GROUPS = '[role="group"], fieldset, dialog, section[aria-label]';

const isUsable = (element: Element): boolean =>
  element.isConnected && !element.matches(':disabled, [inert], [inert] *') && element.getClientRects().length > 0;

/** The control that has the focus and can still be used. */
export function focused(): Control | undefined {
  const element = document.activeElement as Control | null;
  return element && element !== document.body && isUsable(element) ? element : undefined;
}

/** A text field is passed over on a phone, where it would bring up the keyboard. */
export function returnFocus(to: Control | undefined): void {
  if (focused() || !to || !isUsable(to) || (to.matches('input, textarea') && hasScreenKeyboard())) return;
  to.focus({ preventScroll: true });
}

export const hasScreenKeyboard = (): boolean => matchMedia('(pointer: coarse)').matches;

/**
 * The nearest element marked `data-landing`, or else heading or named group. It is never the button next door, which a
 * second Enter would press, nor a plain box, whose contents would be read aloud with any secret among them.
 */
function landingNear(ancestors: Element[]): Control | undefined {
  for (const ancestor of ancestors.filter(isUsable)) {
    const find = (selector: string): Control | undefined =>
      [...ancestor.querySelectorAll<Control>(selector)].find(isUsable);
    const landing = find('[data-landing]') ?? find(HEADINGS) ?? (ancestor.matches(GROUPS) ? ancestor : undefined);
    if (landing) return landing as Control;
  }
  return undefined;
}

/** Moves the focus on when its control is removed, hidden or disabled. Gives the function that stops it. */
export function keepFocus(): () => void {
  /** What had the focus, and then all that was around it. */
  let path: Element[] = [];
  /** The control that the focus was last moved from, which may come back, as after a pause. */
  let displaced: Control | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function note(event: FocusEvent): void {
    [path, displaced] = [event.composedPath().filter((it) => it instanceof Element), undefined];
  }

  function mend(): void {
    timer = undefined;
    const [lost, ...ancestors] = path;
    if (!lost || focused() || isUsable(lost)) return;
    returnFocus(displaced);
    const landing = focused() ? undefined : landingNear(ancestors);
    if (!landing) return;
    if (!landing.hasAttribute('tabindex')) landing.tabIndex = -1;
    landing.focus({ preventScroll: true });
    displaced = lost as Control;
  }

  // It waits a moment, for a sheet that hands the focus back by itself.
  const observer = new MutationObserver(() => (timer ??= setTimeout(mend)));
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled', 'inert', 'hidden'] });
  addEventListener('focusin', note);
  return () => {
    observer.disconnect();
    clearTimeout(timer);
    removeEventListener('focusin', note);
  };
}
