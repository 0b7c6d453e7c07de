/** What the director cuts to in One-Night Strategic Azad. */
import type { Line, NightCombatView, NightUnitView, OneNightView } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { fromLines, type Script } from '../../../big-screen/direction.svelte';
import { Rank } from '../../../big-screen/director';
import { cardName } from '../cards';

/** By the kind of its line in the feed. */
const cuts = {
  battle: { rank: Rank.routine, length: 4500, sound: 'verdict' },
  transform: { rank: Rank.notable, length: 3500, sound: 'flourish' },
  trap: { rank: Rank.headline, length: 4000, sound: 'gong' },
  victory: { rank: Rank.headline + 1, length: 8000, sound: 'fanfare' },
} as const;

type Change = [before: NightUnitView, after: NightUnitView];

export interface Scene {
  kind: keyof typeof cuts;
  line: Line;
  combat: NightCombatView | undefined;
  /** The card that the line names. */
  card: string | undefined;
  /** The latest transformation that this screen has seen. */
  change: Change | undefined;
}

function changeBetween(before: OneNightView['units'], after: OneNightView['units']): Change | undefined {
  const pairs = Object.values(after).map((unit): Change => [before[unit.id] ?? unit, unit]);
  return pairs.find(([was, is]) => was.size !== is.size);
}

export function scriptOf(live: Live<OneNightView>): Script<Scene> {
  let units = live.state.units;
  let change: Change | undefined;

  function sceneOf(kind: Scene['kind'], line: Line): Scene {
    const { combat, last_combat, pile, discards } = live.state;
    const cards = [...discards, ...pile.map(({ card }) => card)];
    return {
      kind,
      line,
      combat: combat && combat.step !== 'muster' ? combat : last_combat,
      card: cards.findLast((card) => line.text.includes(` ${cardName(card)}`)),
      change,
    };
  }

  return {
    moments() {
      [change, units] = [changeBetween(units, live.state.units) ?? change, live.state.units];
      return fromLines(live, cuts, sceneOf);
    },
    hasRules: () => true,
    // At the end the secrets are on show.
    allowsLulls: () => live.state.status !== 'finished',
    stirredAt: () => live.latestNews?.at,
  };
}
