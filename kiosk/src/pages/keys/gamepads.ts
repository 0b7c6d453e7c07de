/** The Gamepad API has no event for a press. */
const POLL_EVERY = 8;

/** A browser gives none over plain http, and none until a button of one has been pressed. */
export const gamepads = (): Gamepad[] =>
  isSecureContext && 'getGamepads' in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : [];

/** Reads gamepads, and buzzers that act as gamepads. */
export function readGamepads(onpress: (pad: Gamepad, name: string, at: number) => void, signal: AbortSignal): void {
  const place = ({ index, id }: Gamepad): string => `${index} ${id}`;
  const levels = (pads: Gamepad[]): Map<string, boolean[]> =>
    new Map(pads.map((pad) => [place(pad), pad.buttons.map(({ pressed }) => pressed)]));
  let before = levels(gamepads());

  function poll(): void {
    const pads = gamepads();
    const presses = pads.flatMap((pad) => {
      const was = before.get(place(pad));
      return pad.buttons.flatMap(({ pressed }, button) => (pressed && !was?.[button] ? [{ pad, button, was }] : []));
    });
    // A gamepad appears with the press that woke it. If more than one button is down, any of them may be stuck.
    const isWakingClear = presses.filter(({ was }) => !was).length === 1;
    for (const { pad, button, was } of presses)
      if (was ?? isWakingClear) onpress(pad, `Button ${button + 1}`, performance.now());
    before = levels(pads);
  }

  const timer = setInterval(poll, POLL_EVERY);
  signal.addEventListener('abort', () => clearInterval(timer));
}
