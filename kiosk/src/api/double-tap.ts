/** Nobody sees a screen change and aims a new tap within this time. */
const DOUBLE = 400;
/** How far, in pixels, a finger drifts between the two. */
const DRIFT = 20;
const CONTROLS = 'button, [role="button"], a, summary';

interface FirstTap {
  control: Element;
  box: DOMRect;
  event: MouseEvent;
  endedAt: number;
}

let first: FirstTap | undefined;

/**
 * Under lag the screen changes long after the tap. Call what this gives once it has: if the tapped control has gone,
 * a tap in that instant was still aimed at it.
 */
export function awaitOutcome(): () => void {
  const tap = first;
  return () => {
    if (tap && !tap.control.isConnected) tap.endedAt = new UIEvent('now').timeStamp;
  };
}

/**
 * Ignores the second tap of a double, whatever has moved under the finger since the first. A control that counts
 * every tap, such as a stepper's, has the attribute `data-repeats`.
 */
export function ignoreDoubleTaps(): void {
  let isIgnoring = false;

  function hear(event: MouseEvent): void {
    if (!event.isTrusted) return;
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    const isByKey = event.type === 'click' && event.detail === 0;
    if (event.type === 'pointerdown' || isByKey) isIgnoring = !!first && isSecond(first, event, control, isByKey);
    if (isIgnoring) {
      event.stopImmediatePropagation();
      event.preventDefault();
      if (first) first.endedAt = event.timeStamp;
    } else if (event.type === 'click') {
      first = control ? { control, box: control.getBoundingClientRect(), event, endedAt: event.timeStamp } : undefined;
    }
  }

  for (const type of ['pointerdown', 'click'] as const) addEventListener(type, hear, { capture: true });
}

function isSecond(first: FirstTap, event: MouseEvent, control: Element | null, isByKey: boolean): boolean {
  if (event.timeStamp - first.endedAt >= DOUBLE) return false;
  if (control === first.control) return !control.hasAttribute('data-repeats');
  // A map's places stay where they are, and their boxes overlap.
  if (isByKey || (control instanceof SVGElement && first.control instanceof SVGElement)) return false;
  const [{ clientX: x, clientY: y }, { left, right, top, bottom }] = [event, first.box];
  const isNear = Math.hypot(x - first.event.clientX, y - first.event.clientY) < DRIFT;
  return isNear || (x >= left && x <= right && y >= top && y <= bottom);
}
