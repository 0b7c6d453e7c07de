/** What every game's view says of a player. */
export interface Player {
  seat: number;
  name: string;
}

/** The players with their ids, in the order of their seats. */
export const seated = <P extends Player>({ players }: { players: Record<string, P> }): [string, P][] =>
  Object.entries(players).sort(([, a], [, b]) => a.seat - b.seat);

/** For an id that the view itself gave, which is a fault in the hub if it leads nowhere. */
export function known<T>(found: T | undefined, id: string): T {
  if (found === undefined) throw new Error(`The view has no ${id}.`);
  return found;
}
