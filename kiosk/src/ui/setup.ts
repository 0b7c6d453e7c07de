/** What the new-game form gives a game's `Setup.svelte`. */
export interface SetupProps {
  /** What to send as the game's `setup`. */
  onchange: (setup: unknown) => void;
}

/** How the names of the new-game form's drafts begin. They are discarded when the game is made. */
export const UNMADE_GAME = 'unmade game';
