import type { Roster, RosterTable } from '../../api/generated';
import { organiserPass } from '../../api/passes';
import { api } from '../../api/request';

/** What the organiser has chosen in place of the hub's guess. */
export interface Choices {
  sheet?: string;
  headings?: string;
  name?: string;
}

export type Reading = Roster & { table: RosterTable };

export const readRoster = (ruleset: string, body: Blob, choices: Choices = {}): Promise<Reading> =>
  api(`/roster?${new URLSearchParams({ ruleset, table: 'true', ...choices }).toString()}`, {
    token: organiserPass()?.token,
    body,
    timeout: 20_000,
  });

/** The names in a list that was typed or pasted one to a line. */
export const namesIn = (roster: string): string[] =>
  roster
    .split('\n')
    .map((name) => name.trim())
    .filter(Boolean);
