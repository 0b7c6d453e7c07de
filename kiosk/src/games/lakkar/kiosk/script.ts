/** What the director cuts to in Lakkar Cell. */
import type { LakkarView, Line } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { fromLines, type Script } from '../../../big-screen/direction.svelte';
import { Rank } from '../../../big-screen/director';

/** By the kind of its line in the feed. */
export const cuts = {
  granted: { cry: 'Granted', tint: 'drama', rank: Rank.routine, length: 2600, sound: 'bell' },
  refused: { cry: 'Refused', tint: 'red', rank: Rank.routine, length: 2600, sound: 'lament' },
  forced: { cry: 'Forced', tint: 'yellow', rank: Rank.notable, length: 3200, sound: 'gong' },
  blocked: { cry: 'Blocked', tint: 'red', rank: Rank.notable, length: 3200, sound: 'gong' },
  success: { cry: 'It works', tint: 'green', rank: Rank.notable, length: 3200, sound: 'flourish' },
  failure: { cry: 'It fails', tint: 'red', rank: Rank.notable, length: 3200, sound: 'lament' },
  complication: { cry: 'Complication', tint: 'red', rank: Rank.notable, length: 4000, sound: 'gong' },
  episode: { cry: 'Lakkar Cell', tint: 'gold', rank: Rank.headline, length: 5000, sound: 'flourish' },
  bennies: { cry: 'Bennies', tint: 'benny', rank: Rank.headline, length: 6000, sound: 'fanfare' },
  finale: { cry: 'The end', tint: 'gold', rank: Rank.headline, length: 8000, sound: 'fanfare' },
} as const;

export interface Scene {
  kind: keyof typeof cuts;
  line: Line;
}

export const scriptOf = (live: Live<LakkarView>): Script<Scene> => ({
  moments: () => fromLines(live, cuts, (kind, line) => ({ kind, line })),
  hasRules: () => live.state.background.some(({ answer }) => answer),
  // A scene is long and quiet in the log, and its players are reading the map.
  allowsLulls: () => live.state.phase === 'interval' || live.state.phase === 'over',
  stirredAt: () => live.latestNews?.at,
});
