import { nameOf } from './key-name';

/** A switch's contacts settle within this many milliseconds. */
const BOUNCE = 80;
/** A second press within this time is a slip, like a double tap. */
const DOUBLE = 400;
/** A field can vanish in mid-word, so characters are still typing until there is a pause this long. */
const TYPING = 2000;
const FIELDS = 'input:not([type="checkbox"], [type="radio"]), textarea, select, [contenteditable], .pad';

/** What a key is bound to. `press` may give what to do when the key is let go. */
export interface Bound {
  isStep?: boolean | undefined;
  press: () => (() => void) | undefined;
}

interface KeyState {
  changedAt: number;
  release?: (() => void) | undefined;
  timer?: ReturnType<typeof setTimeout>;
}

/** Turns the keyboard's events into one press for each that was meant. Gives the function that stops it. */
export function hearPresses(find: (name: string) => Bound | undefined): () => void {
  const keys = new Map<string, KeyState>();
  let typedAt = -Infinity;

  function letGo(state: KeyState): void {
    state.release?.();
    state.release = undefined;
  }

  function isTyping({ target, key, timeStamp }: KeyboardEvent): boolean {
    const isInField = target instanceof Element && target.closest(FIELDS) !== null;
    const goesOn = (key.length === 1 || key === 'Enter') && timeStamp - typedAt < TYPING;
    if (isInField || goesOn) typedAt = timeStamp;
    return isInField || goesOn;
  }

  function down(event: KeyboardEvent): void {
    const name = nameOf(event);
    const bound = name && !event.defaultPrevented && !isTyping(event) && find(name);
    if (!bound) return;
    event.preventDefault();
    const state = keys.get(event.code || event.key) ?? { changedAt: -Infinity };
    keys.set(event.code || event.key, state);
    const isSame = event.repeat || event.timeStamp - state.changedAt < (bound.isStep ? BOUNCE : DOUBLE);
    state.changedAt = event.timeStamp;
    clearTimeout(state.timer);
    if (isSame) return;
    letGo(state);
    state.release = bound.press();
  }

  function up(event: KeyboardEvent): void {
    const state = keys.get(event.code || event.key);
    if (!state) return;
    state.changedAt = event.timeStamp;
    clearTimeout(state.timer);
    state.timer = setTimeout(() => letGo(state), BOUNCE);
  }

  const listening = new AbortController();
  addEventListener('keydown', down, { signal: listening.signal });
  addEventListener('keyup', up, { signal: listening.signal });
  // The key's release will go to another window.
  addEventListener('blur', () => keys.forEach(letGo), { signal: listening.signal });
  return () => listening.abort();
}
