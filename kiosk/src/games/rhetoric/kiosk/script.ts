/** What the director cuts to in Blood, Love, and Rhetoric. */
import type { LastRoll, Line, RhetoricView } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { fromLines, type Script } from '../../../big-screen/direction.svelte';
import { Rank } from '../../../big-screen/director';

/** By the kind of its line in the feed. The players read the board from this screen, so each is brief. */
const cuts = {
  roll: { rank: Rank.minor, length: 2600, sound: 'dice' },
  caprice: { rank: Rank.notable, length: 2600, sound: 'gong' },
  matter: { rank: Rank.routine, length: 5000, sound: 'bell' },
  veto: { rank: Rank.headline, length: 3000, sound: 'gong' },
  fall: { rank: Rank.headline, length: 3500, sound: 'lament' },
  adopted: { rank: Rank.headline, length: 4000, sound: 'flourish' },
  victory: { rank: Rank.headline + 1, length: 8000, sound: 'fanfare' },
} as const;

export interface Scene {
  kind: keyof typeof cuts;
  line: Line;
  roll: LastRoll | null;
}

export const scriptOf = (live: Live<RhetoricView>): Script<Scene> => ({
  moments: () =>
    fromLines(live, cuts, (kind, line) => {
      const roll = live.state.last_roll?.seq === line.seq ? live.state.last_roll : null;
      const isOvertaken = !roll && (kind === 'roll' || kind === 'caprice');
      return isOvertaken ? undefined : { kind, line, roll };
    }),
  hasRules: () => Object.values(live.state.players).some(({ poem }) => poem.length > 0),
  // At the end the poems are read out, and in Caprice a countdown is running.
  allowsLulls: () => live.state.status !== 'finished' && live.state.phase !== 'caprice',
  stirredAt: () => live.latestNews?.at,
});
