const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const NAME_KEY = /^(name|title|label|character|author|manager|speaker)$/;

export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `${/[a-z]/i.test(name) ? '\u2066' : '\u2067'}${name}\u2069` : name;

const isolateNames = (key: string, value: unknown): unknown =>
  typeof value === 'string' && NAME_KEY.test(key) ? isolated(value) : value;

/**
 * Reads what the hub says of a game. Each right-to-left name gets Unicode's isolate marks, as it has in the hub's own
 * sentences, so that a screen can write it into any sentence. The hub drops the marks from whatever is sent back.
 */
export const parseGame = (json: string): unknown =>
  JSON.parse(json, RIGHT_TO_LEFT.test(json) ? isolateNames : undefined);

export const withoutIsolates = (text: string): string => text.replace(/[\u2066-\u2069]/g, '');
