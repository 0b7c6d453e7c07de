/** These move about the page, or only change other keys. */
const RESERVED = /^(Tab|Escape|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;

/** Such as `PageDown` or `Shift+1`. A letter goes by what is printed on it, and any other key by its place. */
export function nameOf(event: KeyboardEvent): string | undefined {
  const { key, code, ctrlKey, altKey, metaKey, shiftKey } = event;
  // A browser's autofill sends a `keydown` with no key.
  if (!key || RESERVED.test(key)) return undefined;
  const own = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Key|Digit)/, '') || key;
  return [ctrlKey && 'Ctrl', altKey && 'Alt', metaKey && 'Meta', shiftKey && 'Shift', own].filter(Boolean).join('+');
}
