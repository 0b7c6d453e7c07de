/** Floors: those that the hub keeps, and the drafts that only this device has. */
import { fetchFile, saveFile } from '../api/files';
import type { Brief, FloorListing, Layout, LayoutReview, Proposal } from '../api/generated';
import { organiserPass } from '../api/passes';
import { api, randomKey, request } from '../api/request';
import { recall, remember } from '../api/storage';

const ruleset = 'mornington';
const call = { token: organiserPass()?.token, timeout: 20_000 };

export interface NamedLayout {
  name: string;
  layout: Layout;
  /** Of the saved floor that this is, or was edited from. */
  version?: string | undefined;
}

export const propose = (body: Brief): Promise<Proposal> => api(`/plan?ruleset=${ruleset}`, { ...call, body });
export const review = (body: Layout): Promise<LayoutReview> =>
  api(`/plan/review?ruleset=${ruleset}`, { ...call, body });

const pathOf = (id: string): string => `/floors/${encodeURIComponent(id)}`;

export const listFloors = async (): Promise<FloorListing[]> =>
  (await api<FloorListing[]>('/floors', call)).filter((floor) => floor.ruleset === ruleset);

export async function fetchFloor(id: string): Promise<NamedLayout> {
  const response = await request(pathOf(id), call);
  const { name, layout } = (await response.json()) as NamedLayout;
  return { name, layout, version: response.headers.get('ETag') ?? undefined };
}

export const saveFloor = (id: string, { name, layout, version }: NamedLayout): Promise<FloorListing> =>
  api(pathOf(id), {
    ...call,
    method: 'PUT',
    body: { ruleset, name, layout },
    headers: version ? { 'If-Match': version } : {},
  });
export const deleteFloor = (id: string): Promise<unknown> => request(pathOf(id), { ...call, method: 'DELETE' });
export const uploadFloor = (body: Blob): Promise<FloorListing> => api('/floors', { ...call, body });

/** As a file would be, so that the same floor is kept once. */
export const addFloor = ({ name, layout }: NamedLayout): Promise<FloorListing> =>
  uploadFloor(new Blob([JSON.stringify({ format: 'adjudicator-floor', version: 1, ruleset, name, layout })]));

export async function downloadFloor(id: string, name: string): Promise<void> {
  saveFile(await fetchFile(pathOf(id), call), `${name}.floor.json`);
}

export const drafts = (): Map<string, NamedLayout> => new Map(recall<[string, NamedLayout][]>('floor drafts', []));

export function keepDraft(id: string, draft: NamedLayout | undefined): void {
  const others = [...drafts()].filter(([other]) => other !== id);
  remember('floor drafts', draft ? [[id, draft], ...others] : others);
}

export function editNewFloor({ name, layout }: NamedLayout): void {
  const id = randomKey().slice(0, 12);
  keepDraft(id, { name, layout });
  location.assign(`/floors#${id}`);
}

/** It stays chosen for later games, since the tape stays down. */
export const chosenFloor = (): string => recall('chosen floor', '');
export const chooseFloor = (id: string): void => remember('chosen floor', id);

export function playOn(id: string): void {
  chooseFloor(id);
  location.assign('/organiser#new-game');
}
