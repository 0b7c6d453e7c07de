import { capitalised } from './words';

/** Whose it is and how it is forced say nothing of what it does. */
const UNSAID = ['player', 'overrule', 'seq'];
const PLACES = ['from', 'to', 'at', 'territory'];
const SHORT = 40;

/** A command that the hub has not narrated, as nearly as its fields say it. */
export function inWords({ type, ...fields }: { type: string }, nameOf: (seat: string) => string | undefined): string {
  const said = Object.entries(fields).flatMap(([key, value]: [string, unknown]) => {
    if (UNSAID.includes(key) || (typeof value !== 'string' && typeof value !== 'number')) return [];
    const text = String(value);
    if (['text', 'name'].includes(key)) return `“${text.length > SHORT ? `${text.slice(0, SHORT)}…` : text}”`;
    if (PLACES.includes(key)) return `${key} ${nameOf(text) ?? (text.length <= 3 ? text.toUpperCase() : text)}`;
    return typeof value === 'number' ? `${key} ${text}` : text;
  });
  return [capitalised(type.replaceAll('-', ' ')), ...said].join(' ');
}
