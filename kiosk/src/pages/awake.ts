/** Keeps the screen on. The lock ends whenever the page is hidden, and Safari gives it only during a tap. */
export function stayAwake(): void {
  if (!('wakeLock' in navigator)) return;
  let lock: WakeLockSentinel | undefined;
  const hold = async (): Promise<void> => {
    if (document.hidden || lock?.released === false) return;
    lock = await navigator.wakeLock.request('screen').catch(() => undefined);
  };
  for (const event of ['visibilitychange', 'click']) addEventListener(event, () => void hold(), true);
  void hold();
}
