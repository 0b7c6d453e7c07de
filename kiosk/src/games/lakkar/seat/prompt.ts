import type { LakkarView } from '../../../api/generated';
import type { Prompt } from '../../../ui/narration/prompt.svelte';

/** What the table is waiting for this player to do. */
export function promptFor(game: LakkarView, who: string): Prompt | undefined {
  const offers = game.offers[who];
  const may = (type: string): boolean => !!offers?.moves.some((move) => move.type === type);
  if (offers?.call) return { text: 'Your turn to call a scene.' };
  if (offers?.ballot.length && game.awaited.includes(who)) return { text: 'Your ballot is waiting.' };
  if (may('spend')) return { text: 'Spend a token, and say what you do.' };
  if (may('settle')) return { text: 'When the petition is played out, say how it went.' };
  return game.scene?.cast.includes(who) ? { text: 'You are in this scene.' } : undefined;
}
