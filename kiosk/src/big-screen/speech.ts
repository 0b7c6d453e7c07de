/** Paces the commentary, so that each line can be read and none is said late. */

export const STALE_AFTER = 12_000;
const LEAST_HOLD = 1000;
/** A person outweighs any remark of the automatic commentator's. */
export const PERSON = 4;
/** A line of the feed gives way to any remark. */
export const NEWS = 0;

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

/** The time to find the words, and again to finish them. */
const GLANCE = 1000;
const PER_CHARACTER = 50;

const readingTime = (text: string): number => 2 * GLANCE + PER_CHARACTER * text.length;

/** How far into a text a reader is, who starts again at its end. */
export const placeReached = (text: string, elapsed: number): number =>
  Math.max(0, ((elapsed % readingTime(text)) - GLANCE) / PER_CHARACTER);

/** `speeches` are those that stand, oldest first. Only a person interrupts while it `isTalking` aloud. */
export function nextToSpeak(
  now: number,
  speeches: Speech[],
  last: Speaking | undefined,
  isTalking = false,
): Speaking | undefined {
  const place = speeches.findIndex(({ key }) => key === last?.key);
  const [current, waiting] = [speeches[place], speeches.slice(place + 1)];
  const fresh = waiting.filter(({ at }) => now - at < STALE_AFTER);
  const next = fresh.sort((a, b) => a.weight - b.weight).at(-1) ?? waiting.at(-1);
  if (!next) return current && last;
  const isPatient = current && next.weight < PERSON;
  if (isPatient && isTalking) return last;
  const hold = isPatient ? readingTime(current.text) : LEAST_HOLD;
  return last && Math.abs(now - last.since) < hold ? last : { key: next.key, since: now };
}
