import type { Role, Station } from '../api/generated';

export interface ScreenNeeds {
  /** The roles whose pass opens it, best first. None for a public screen. */
  roles: Role[];
  station?: Station;
  /** Whether the public may open it too. */
  isOpen?: boolean;
  /** Whether it moves on to the next game of an event. */
  followsEvent?: boolean;
}

const presiding: Role[] = ['adjudicator', 'organiser'];

/** A game's screens, by the first part of their address. The first of its `components` that the game has draws each. */
export const gameScreens: Record<string, ScreenNeeds & { components: string[] }> = {
  watch: { components: ['Watch'], roles: [] },
  crowd: { components: [], roles: [] },
  kiosk: { components: ['Kiosk'], roles: [] },
  overlay: { components: ['Overlay'], roles: [] },
  play: { components: ['Play'], roles: ['player'], followsEvent: true },
  console: { components: ['Console'], roles: presiding, station: 'console', followsEvent: true },
  clerk: { components: ['Clerk', 'Console'], roles: ['clerk', ...presiding], station: 'clerk', followsEvent: true },
  scribe: { components: ['Scribe'], roles: ['scribe'] },
  camera: { components: ['Camera'], roles: ['clerk', ...presiding], station: 'other', followsEvent: true },
  drill: { components: ['Drill'], roles: ['clerk'], station: 'clerk' },
  bots: { components: ['Bots'], roles: [] },
  commentary: {
    components: ['Commentary'],
    roles: ['commentator', ...presiding],
    station: 'other',
    followsEvent: true,
  },
  at: {
    components: ['Scanned', 'Watch'],
    roles: ['clerk', 'player', ...presiding, 'commentator'],
    station: 'other',
    isOpen: true,
  },
};
