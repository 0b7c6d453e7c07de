/** Paces the commentary, so that each line can be read and none is said late. */

const STALE_AFTER = 12_000;
const LEAST_HOLD = 1000;
/** A person outweighs any remark of the automatic commentator's. */
export const PERSON = 4;

export interface Speech {
  key: string;
  at: number;
  weight: number;
  text: string;
}

export interface Speaking {
  key: string;
  since: number;
}

const readingTime = ({ text }: Speech): number => Math.min(9000, 2000 + 45 * text.length);

/** `speeches` are those that stand, oldest first. */
export function nextToSpeak(now: number, speeches: Speech[], last: Speaking | undefined): Speaking | undefined {
  const place = speeches.findIndex(({ key }) => key === last?.key);
  const [current, waiting] = [speeches[place], speeches.slice(place + 1)];
  const fresh = waiting.filter(({ at }) => now - at < STALE_AFTER);
  const next = fresh.sort((a, b) => a.weight - b.weight).at(-1) ?? waiting.at(-1);
  if (!next) return current && last;
  const hold = current && next.weight < PERSON ? readingTime(current) : LEAST_HOLD;
  return last && Math.abs(now - last.since) < hold ? last : { key: next.key, since: now };
}
