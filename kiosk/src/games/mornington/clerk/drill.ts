/** A drill is two games of its own. This device has a pass to one of them until the drill ends. */
import type { Joined } from '../../../api/generated';
import { dropPass, keepPass, passFor } from '../../../api/passes';
import { api, request } from '../../../api/request';
import { forget, recall, remember } from '../../../api/storage';

const MEMORY = 'drill';

/** `from` is the real game that it was begun from. */
const current = (): { pass: Joined; from: string } | undefined => recall(MEMORY, undefined);

export async function setUpDrill(from = current()?.from ?? ''): Promise<void> {
  const token = passFor(from, ['clerk', 'adjudicator', 'organiser'])?.token;
  const pass = await api<Joined>(`/games/${from}/drills`, { method: 'POST', token, timeout: 15_000 });
  dropPass(current()?.pass.token ?? '');
  keepPass(pass);
  remember(MEMORY, { pass, from });
  location.assign(`/drill/${pass.grant.game}`);
}

export async function leaveDrill(): Promise<void> {
  const drill = current();
  if (!drill) return location.assign('/');
  const { token, grant } = drill.pass;
  // It ends by itself in time, so a hub that is away need not be waited for.
  await request(`/games/${grant.game}/drill`, { method: 'DELETE', token }).catch(() => undefined);
  dropPass(token);
  forget(MEMORY);
  location.assign(`/clerk/${drill.from}`);
}
