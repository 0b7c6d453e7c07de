import type { BookingStage, BookingView } from '../../api/generated';

export const stageNames: Record<BookingStage, string> = {
  planned: 'To come',
  called: 'Players called',
  playing: 'Playing now',
  done: 'Finished',
};

/** The hall's time is read and written as UTC, so that this device's own zone does not move it. */
export function whenAndWhere({ time, place }: BookingView): string {
  const format = { weekday: 'short', hour: '2-digit', minute: '2-digit', timeZone: 'UTC' } as const;
  return time ? `${new Date(`${time}Z`).toLocaleString('en-GB', format)} · ${place}` : place;
}

export function ordinal(place: number): string {
  const endings: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
  return `${place}${endings[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;
}

export const isOpen = ({ stage }: BookingView): boolean => stage === 'called' || stage === 'playing';

export const bestFirst = ({ players }: BookingView): BookingView['players'] =>
  [...players].sort((a, b) => (a.place ?? players.length + 1) - (b.place ?? players.length + 1));
