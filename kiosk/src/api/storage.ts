/** What this device remembers. Some browsers forbid storage; then it lasts until the page is left. */
const fallback = new Map<string, string>();

export function recall<T>(name: string, otherwise: T): T {
  try {
    return (JSON.parse(fallback.get(name) ?? localStorage.getItem(name) ?? 'null') ?? otherwise) as T;
  } catch {
    return otherwise;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    fallback.delete(name);
  } catch {
    fallback.set(name, JSON.stringify(value));
  }
}

export function forget(name: string): void {
  try {
    localStorage.removeItem(name);
  } catch {
    // Then it was never stored.
  }
  fallback.delete(name);
}

/** Whether anything is remembered once the page is left. */
export function canRemember(): boolean {
  // As large as a pass, in case the storage is nearly full.
  const trial = 'x'.repeat(512);
  try {
    localStorage.setItem('trial', trial);
    return localStorage.getItem('trial') === trial;
  } catch {
    return false;
  } finally {
    forget('trial');
  }
}
