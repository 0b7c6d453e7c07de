/** The roles that this device has taken. */
import type { Grant, Joined, Role } from './generated';
import { randomKey } from './request';
import { recall, remember } from './storage';

/** A secret by which the hub knows this device again. */
export function deviceSecret(): string {
  const secret = recall('device', randomKey());
  remember('device', secret);
  return secret;
}

export const passes = (): Joined[] => recall<Joined[]>('passes', []);

export function keepPass(pass: Joined): void {
  const isReplaced = ({ grant }: Joined): boolean => grant.game === pass.grant.game && grant.role === pass.grant.role;
  remember('passes', [pass, ...passes().filter((old) => !isReplaced(old))]);
}

export function dropPass(token: string): void {
  remember(
    'passes',
    passes().filter((pass) => pass.token !== token),
  );
}

/** The best pass that has one of these roles in a game. */
export function passFor(game: string | undefined, roles: Role[]): Joined | undefined {
  const good = passes().filter(({ grant }) => grant.role === 'organiser' || grant.game === game);
  return roles.flatMap((role) => good.filter(({ grant }) => grant.role === role))[0];
}

/** Any code for a private game lets a device look at it. */
export const anyPassFor = (game: string): Joined | undefined =>
  passFor(game, ['organiser', 'adjudicator', 'commentator', 'clerk', 'player', 'scribe']);

export const organiserPass = (): Joined | undefined => passFor(undefined, ['organiser']);

/** The latest code that lasts the event. It opens no game, but can be turned into a pass for each. */
export const eventPass = (): Joined | undefined =>
  passes().find(({ grant }) => grant.game === undefined && grant.role !== 'organiser');

export const roleNames: Record<Role, string> = {
  organiser: 'Organiser',
  adjudicator: 'Adjudicator',
  clerk: 'Clerk',
  commentator: 'Commentator',
  player: 'Player',
  scribe: 'Scribe',
  camera: 'Camera',
  hub: 'Hub',
};

export function screenFor({ role, game }: Grant): string {
  const screens: Partial<Record<Role, string>> = {
    adjudicator: 'console',
    clerk: 'clerk',
    commentator: 'commentary',
    scribe: 'scribe',
  };
  if (game === undefined) return role === 'organiser' ? '/organiser' : '/me';
  return `/${screens[role] ?? 'play'}/${game}`;
}
