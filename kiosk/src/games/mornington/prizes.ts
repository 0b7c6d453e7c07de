import type { Helping } from '../../api/generated';

/** A roster as it is typed, and the prize that goes with each of its lines. */
export interface PrizeRoster {
  roster: string;
  won: Helping[];
}

export const linesOf = (roster: string): string[] => roster.split('\n').map((line) => line.trim());

/** A line that is being edited keeps its prize. When lines come, go or move, each prize follows its name. */
export function retyped({ roster: before, won }: PrizeRoster, roster: string): PrizeRoster {
  const [old, lines] = [before, roster].map((text) => linesOf(text.toLowerCase())) as [string[], string[]];
  const isEdit = old.length === lines.length && lines.filter((line, at) => line !== old[at]).length <= 1;
  return { roster, won: lines.map((line, at) => won[isEdit ? at : line ? old.indexOf(line) : -1] ?? {}) };
}
