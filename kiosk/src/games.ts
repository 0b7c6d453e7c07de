/** Which screens there are, and which game draws them. Adding a game means adding an entry to `games`. */
import type { Component } from 'svelte';
import type { Role, Station } from './hub/generated';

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
    watch: () => import('./mornington/Watch.svelte'),
    crowd,
    kiosk: () => import('./mornington/Kiosk.svelte'),
    overlay: () => import('./mornington/Overlay.svelte'),
    at: () => import('./mornington/Scanned.svelte'),
    play: () => import('./mornington/Play.svelte'),
    console: () => import('./mornington/Console.svelte'),
    clerk: () => import('./mornington/Clerk.svelte'),
    commentary: () => import('./mornington/Commentary.svelte'),
    rules: () => import('./mornington/Rules.svelte'),
    settings: () => import('./mornington/Settings.svelte'),
    setup: () => import('./mornington/Setup.svelte'),
    planning: {
      plan: () => import('./mornington/planning/Plan.svelte'),
      floors: () => import('./mornington/planning/Floors.svelte'),
    },
  },
  rhetoric: {
    title: 'Blood, Love, and Rhetoric',
    watch: () => import('./rhetoric/Watch.svelte'),
    crowd,
    kiosk: () => import('./rhetoric/Kiosk.svelte'),
    overlay: () => import('./rhetoric/Overlay.svelte'),
    at: () => import('./rhetoric/Watch.svelte'),
    play: () => import('./rhetoric/Play.svelte'),
    console: () => import('./rhetoric/Table.svelte'),
    clerk: () => import('./rhetoric/Table.svelte'),
    commentary: () => import('./rhetoric/Commentary.svelte'),
    rules: () => import('./rhetoric/Rules.svelte'),
    settings: () => import('./rhetoric/Settings.svelte'),
    setup: () => import('./rhetoric/Setup.svelte'),
  },
  lakkar: {
    title: 'Special Circumstances: Lakkar Cell',
    isPrivate: true,
    watch: () => import('./lakkar/Watch.svelte'),
    crowd,
    kiosk: () => import('./lakkar/Kiosk.svelte'),
    overlay: () => import('./lakkar/Overlay.svelte'),
    at: () => import('./lakkar/Watch.svelte'),
    play: () => import('./lakkar/Play.svelte'),
    console: () => import('./lakkar/Console.svelte'),
    clerk: () => import('./lakkar/Console.svelte'),
    commentary: () => import('./lakkar/Commentary.svelte'),
    rules: () => import('./lakkar/Rules.svelte'),
    settings: () => import('./lakkar/Settings.svelte'),
    setup: () => import('./lakkar/Setup.svelte'),
  },
  'one-night': {
    title: 'One-Night Strategic Azad',
    watch: () => import('./one-night/Watch.svelte'),
    crowd,
    kiosk: () => import('./one-night/Kiosk.svelte'),
    overlay: () => import('./one-night/Overlay.svelte'),
    at: () => import('./one-night/Watch.svelte'),
    play: () => import('./one-night/Play.svelte'),
    console: () => import('./one-night/Console.svelte'),
    clerk: () => import('./one-night/Console.svelte'),
    commentary: () => import('./one-night/Commentary.svelte'),
    rules: () => import('./one-night/Rules.svelte'),
    settings: () => import('./one-night/Settings.svelte'),
    setup: () => import('./one-night/Setup.svelte'),
  },
};
