/** Applies a patch of the live feed. What did not change is shared with the old value, so it is not drawn again. */
export function patched(old: unknown, patch: unknown): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (patch === null || typeof patch !== 'object') return patch;
  // A list takes its indexes and its `length` as any object takes keys.
  const next = (Array.isArray(old) ? [...(old as unknown[])] : { ...(old as object) }) as Record<string, unknown>;
  for (const [key, change] of Object.entries(patch)) {
    if (Array.isArray(change) && change.length === 0) Reflect.deleteProperty(next, key);
    else next[key] = patched(next[key], change);
  }
  return next;
}
