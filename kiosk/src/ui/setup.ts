/** What a form gives a game's `Setup.svelte`. */
export interface SetupProps<Setup = unknown> {
  /** How the names of its drafts begin. The form discards them once the hub has the setup. */
  form: string;
  /** A setup to start from. The event's has no players. */
  from?: Partial<Setup> | undefined;
  /** For an event's games, whose players come later. With these, it asks only for the floor and options. */
  standIns?: string[] | undefined;
  /** What to send as the game's `setup`. */
  onchange: (setup: unknown) => void;
}

export const rosterOf = ({ players = [] }: { players?: { name: string }[] } = {}): string =>
  players.map(({ name }) => name).join('\n');
