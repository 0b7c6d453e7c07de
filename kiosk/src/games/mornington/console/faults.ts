import type { MorningtonView } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';

/** What is wrong with a player's devices. */
export function deviceFaults({ hall }: Live<MorningtonView>, id: string): string[] {
  const button = hall?.buttons[id];
  return [
    button === 'stuck' || button === 'offline' ? `button ${button}` : '',
    hall?.pads[id] === 'offline' ? 'pad offline' : '',
    hall?.phones[id] === 0 ? 'phone offline' : '',
  ].filter(Boolean);
}
