import { untrack } from 'svelte';
import { counted } from '../../api/words';
import { announce } from '../announce';
import type { Narrator } from './narrator.svelte';

/** What the game wants of a player now. */
export interface Prompt {
  text: string;
  /** When its time runs out, and what the time is for, such as "veto". */
  countdown?: { until: number; to: string } | undefined;
}

/** Announces each new prompt, whatever the pace. One with a countdown interrupts. */
export function announcePrompts(narrator: Narrator, current: () => Prompt | undefined): void {
  const prompt = $derived(current());
  // As text, which stays equal while the prompt does.
  const key = $derived(narrator.live.connected && JSON.stringify(prompt));
  let told: unknown;

  $effect(() => {
    if (key === false || key === told) return;
    told = key;
    untrack(() => {
      if (prompt?.countdown) {
        const { until, to } = prompt.countdown;
        const seconds = Math.max(0, Math.round((until - narrator.live.now) / 1000));
        announce(`${counted(seconds, 'second')} to ${to}. ${prompt.text}`, 'assertive');
      } else if (prompt) {
        narrator.catchUp();
        announce(prompt.text);
      }
    });
  });
}
