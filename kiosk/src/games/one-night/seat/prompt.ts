import type { NightMatter } from '../../../api/generated';
import type { Prompt } from '../../../ui/narration/prompt.svelte';
import type { Plan } from './plan.svelte';

export const questions: Record<NightMatter, string> = {
  redraw: 'Change your lowest card?',
  cancel: 'Cancel that card?',
  defend: 'Play a card in defence?',
  losses: 'Choose who falls',
  rescue: 'Rescue a piece?',
  capture: 'Capture a piece?',
  discard: 'Give up a stashed card',
};

/** It is the same whatever cards the player holds, since their opponent may hear it. */
export function promptFor({ game, side, offers, asked }: Plan): Prompt | undefined {
  if (!game[side].is_awaited) return undefined;
  if (asked) return { text: questions[asked] };
  if (offers.assemble) return { text: 'Build your pieces.' };
  if (offers.place.length > 0) return { text: 'Place your pieces.' };
  return offers.end_turn ? { text: 'Your turn.' } : undefined;
}
