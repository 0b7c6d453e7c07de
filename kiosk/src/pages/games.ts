/** Which screens there are, and which game draws them. Adding a game means adding an entry to `games`. */
import type { Component } from 'svelte';
import type { Role, Station } from '../api/generated';

export interface ScreenNeeds {
  /** The roles whose pass opens it, best first. None for a public screen. */
  roles: Role[];
  station?: Station;
  /** Whether the public may open it too. */
  isOpen?: boolean;
}

export const gameScreens = {
  watch: { roles: [] },
  crowd: { roles: [] },
  kiosk: { roles: [] },
  overlay: { roles: [] },
  play: { roles: ['player'] },
  console: { roles: ['adjudicator', 'organiser'], station: 'console' },
  clerk: { roles: ['clerk', 'adjudicator', 'organiser'], station: 'clerk' },
  commentary: { roles: ['commentator', 'adjudicator', 'organiser'], station: 'other' },
  at: { roles: ['clerk', 'player', 'adjudicator', 'organiser', 'commentator'], station: 'other', isOpen: true },
} satisfies Record<string, ScreenNeeds>;

export type GameScreenName = keyof typeof gameScreens;

export interface SetupProps {
  /** What to send as the game's `setup`. */
  onchange: (setup: unknown) => void;
}

/** How the names of the new-game form's drafts begin. They are discarded when the game is made. */
export const UNMADE_GAME = 'unmade game';

type Loader<Props extends object = Record<string, never>> = () => Promise<{ default: Component<Props> }>;

interface GameScreens extends Record<GameScreenName | 'rules' | 'settings', Loader> {
  title: string;
  /** Whether the new-game form starts with Private ticked. */
  isPrivate?: boolean;
  setup: Loader<SetupProps>;
  /** For a game on a taped floor. */
  planning?: Record<'plan' | 'floors', Loader>;
}

const crowd: Loader = () => import('./crowd/Crowd.svelte');

export const games: Record<string, GameScreens> = {
  mornington: {
    title: 'Mornington Azad',
    watch: () => import('../games/mornington/Watch.svelte'),
    crowd,
    kiosk: () => import('../games/mornington/Kiosk.svelte'),
    overlay: () => import('../games/mornington/Overlay.svelte'),
    at: () => import('../games/mornington/Scanned.svelte'),
    play: () => import('../games/mornington/Play.svelte'),
    console: () => import('../games/mornington/Console.svelte'),
    clerk: () => import('../games/mornington/Clerk.svelte'),
    commentary: () => import('../games/mornington/Commentary.svelte'),
    rules: () => import('../games/mornington/Rules.svelte'),
    settings: () => import('../games/mornington/Settings.svelte'),
    setup: () => import('../games/mornington/Setup.svelte'),
    planning: {
      plan: () => import('../floor-editor/plan/Plan.svelte'),
      floors: () => import('../floor-editor/Floors.svelte'),
    },
  },
  rhetoric: {
    title: 'Blood, Love, and Rhetoric',
    watch: () => import('../games/rhetoric/Watch.svelte'),
    crowd,
    kiosk: () => import('../games/rhetoric/Kiosk.svelte'),
    overlay: () => import('../games/rhetoric/Overlay.svelte'),
    at: () => import('../games/rhetoric/Watch.svelte'),
    play: () => import('../games/rhetoric/Play.svelte'),
    console: () => import('../games/rhetoric/Console.svelte'),
    clerk: () => import('../games/rhetoric/Console.svelte'),
    commentary: () => import('../games/rhetoric/Commentary.svelte'),
    rules: () => import('../games/rhetoric/Rules.svelte'),
    settings: () => import('../games/rhetoric/Settings.svelte'),
    setup: () => import('../games/rhetoric/Setup.svelte'),
  },
  lakkar: {
    title: 'Special Circumstances: Lakkar Cell',
    isPrivate: true,
    watch: () => import('../games/lakkar/Watch.svelte'),
    crowd,
    kiosk: () => import('../games/lakkar/Kiosk.svelte'),
    overlay: () => import('../games/lakkar/Overlay.svelte'),
    at: () => import('../games/lakkar/Watch.svelte'),
    play: () => import('../games/lakkar/Play.svelte'),
    console: () => import('../games/lakkar/Console.svelte'),
    clerk: () => import('../games/lakkar/Console.svelte'),
    commentary: () => import('../games/lakkar/Commentary.svelte'),
    rules: () => import('../games/lakkar/Rules.svelte'),
    settings: () => import('../games/lakkar/Settings.svelte'),
    setup: () => import('../games/lakkar/Setup.svelte'),
  },
  'one-night': {
    title: 'One-Night Strategic Azad',
    watch: () => import('../games/one-night/Watch.svelte'),
    crowd,
    kiosk: () => import('../games/one-night/Kiosk.svelte'),
    overlay: () => import('../games/one-night/Overlay.svelte'),
    at: () => import('../games/one-night/Watch.svelte'),
    play: () => import('../games/one-night/Play.svelte'),
    console: () => import('../games/one-night/Console.svelte'),
    clerk: () => import('../games/one-night/Console.svelte'),
    commentary: () => import('../games/one-night/Commentary.svelte'),
    rules: () => import('../games/one-night/Rules.svelte'),
    settings: () => import('../games/one-night/Settings.svelte'),
    setup: () => import('../games/one-night/Setup.svelte'),
  },
};
