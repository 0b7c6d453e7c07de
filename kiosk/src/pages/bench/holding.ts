import type { HTMLButtonAttributes } from 'svelte/elements';

/** The handlers of a button that is down for as long as a finger or a key is on it. */
export function holding(set: (isDown: boolean) => void): HTMLButtonAttributes {
  const release = (): void => set(false);
  return {
    onpointerdown: ({ currentTarget, pointerId }) => {
      currentTarget.setPointerCapture(pointerId);
      set(true);
    },
    onkeydown: ({ key }) => {
      if (key === ' ' || key === 'Enter') set(true);
    },
    onlostpointercapture: release,
    onkeyup: release,
    onblur: release,
  };
}
