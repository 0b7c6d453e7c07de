/** What this device remembers. Some browsers forbid storage; then it lasts until the page is left. */
const fallback = new Map<string, unknown>();

export function recall<T>(name: string, otherwise: T): T {
  try {
    return (JSON.parse(localStorage.getItem(name) ?? 'null') ?? fallback.get(name) ?? otherwise) as T;
  } catch {
    return (fallback.get(name) ?? otherwise) as T;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    fallback.set(name, value);
  }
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
    remember('trial', null);
  }
}
