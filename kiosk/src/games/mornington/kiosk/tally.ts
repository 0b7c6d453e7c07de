/** A battle's sum, laid out to be counted up a line at a time. */
import type { Battle, Die, Part, Side } from '../../../api/generated';

const MOST_LINES = 6;
const OPENING = 500;
/** Slow enough for fewer than three changes a second. */
const BEAT = 400;

export interface TallyLine {
  /** One, but for a rule's dice, and for the bonuses that share a last line. */
  parts: Part[];
  isSundry: boolean;
  amount: number;
  dice: Die[];
  /** It is counted on this beat, from 1. */
  beat: number;
}

function grouped({ parts }: Side): Part[][] {
  const groups: Part[][] = [];
  for (const part of parts) {
    const last = groups.at(-1)?.[0];
    if (part.source === 'die' && last?.source === 'die' && last.rule === part.rule) groups.at(-1)?.push(part);
    else groups.push([part]);
  }
  return groups;
}

/** The attacker's lines and the defender's, which take turns. */
export function tally({ attacker, defender }: Battle): [TallyLine[], TallyLine[]] {
  const linesOf = (side: Side, enemy: Side, lag: number): TallyLine[] => {
    const [groups, theirs] = [grouped(side), Math.min(MOST_LINES, grouped(enemy).length)];
    return groups.slice(0, MOST_LINES).map((group, index) => {
      const isSundry = index === MOST_LINES - 1 && groups.length > MOST_LINES;
      const parts = isSundry ? groups.slice(index).flat() : group;
      return {
        parts,
        isSundry,
        amount: parts.reduce((sum, { amount }) => sum + amount, 0),
        dice: parts.flatMap((part) => (part.source === 'die' ? [{ sides: part.sides, face: part.amount }] : [])),
        beat: index + 1 + Math.min(index + lag, theirs),
      };
    });
  };
  return [linesOf(attacker, defender, 0), linesOf(defender, attacker, 1)];
}

/** The verdict comes on the beat after the last line's. */
export const verdictBeat = (battle: Battle): number => tally(battle).flat().length + 1;

export const countingTime = (battle: Battle): number => OPENING + BEAT * verdictBeat(battle);

export const beatAt = (battle: Battle, elapsed: number): number =>
  Math.min(verdictBeat(battle), Math.max(0, Math.floor((elapsed - OPENING) / BEAT)));
