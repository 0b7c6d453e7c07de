/** The director's choices, on a clock of the test's own. */
import { expect, test } from '@playwright/test';
import { Director, LULL_AFTER, Rank, STALE_AFTER } from '../../kiosk/src/big-screen/director.ts';
import { nextToSpeak, PERSON } from '../../kiosk/src/big-screen/speech.ts';
import { tally, verdictBeat } from '../../kiosk/src/games/mornington/kiosk/tally.ts';
import { seeded } from './seeded.js';
import { quick } from './setup.js';

const TICK = 100;

const moment = (key, at, rank, until = Infinity) => ({ key, at, rank, length: 5000, until });

/** Each change of picture, as [when, what]. `cued` is the span for which the desk has the screen. */
function film(length, happenings, { fillers = [], cued = [0, 0], stirs = [], isStaged = false } = {}) {
  const [director, changes, clock] = [new Director(), [], { now: 0 }];
  for (; clock.now < length; clock.now += TICK) {
    const { now } = clock;
    const moments = happenings
      .filter(({ at, until }) => at <= now && now < until)
      .map((happening) => ({ ...happening, stands: () => clock.now < happening.until }));
    const stirredAt = Math.max(...stirs.filter((at) => at <= now));
    director.direct(now, { moments, fillers, isCued: now >= cued[0] && now < cued[1], stirredAt, isStaged });
    const picture = director.shot?.key ?? director.lull?.card ?? 'floor';
    if (picture !== (changes.at(-1)?.[1] ?? 'floor')) changes.push([now, picture]);
  }
  return changes;
}

test('a veto interrupts a battle, and a second battle that has gone stale is left out', quick(), () => {
  const happenings = [moment('one', 0, Rank.routine), moment('two', 500, Rank.routine)];
  expect(film(15_000, [...happenings, moment('veto', 2000, Rank.headline)])).toEqual([
    [0, 'one'],
    [2000, 'veto'],
    [7000, 'floor'],
  ]);
});

test('an undone moment goes at once', quick(), () => {
  expect(film(9000, [moment('battle', 0, Rank.routine, 300)])).toEqual([
    [0, 'battle'],
    [300, 'floor'],
  ]);
});

test('in any burst, no cut is late and the picture never changes more than three times a second', quick(), () => {
  for (let seed = 1; seed <= 30; seed++) {
    const random = seeded(seed);
    const happenings = Array.from({ length: 10 * seed }, (_, key) => {
      const at = random(20_000);
      return moment(String(key), at, 1 + random(4), random(3) ? Infinity : at + random(900));
    });
    const changes = film(40_000, happenings);
    expect(changes.at(-1)[1]).toBe('floor');
    const cuts = changes.filter(([, key]) => key !== 'floor');
    expect(Math.max(...cuts.map(([when, key]) => when - happenings[key].at))).toBeLessThanOrEqual(STALE_AFTER);
    expect(changes.slice(3).filter(([when], index) => when - changes[index][0] < 1000)).toEqual([]);
  }
});

test('lulls take the cards in turn, and end when something happens', quick(), () => {
  const fillers = ['race', 'primer'].map((card) => ({ card, length: 10_000 }));
  expect(film(81_000, [moment('dice', 52_000, Rank.minor)], { fillers, stirs: [79_000] })).toEqual([
    [LULL_AFTER, 'race'],
    [30_000, 'floor'],
    [50_000, 'primer'],
    [52_000, 'dice'],
    [57_000, 'floor'],
    [76_900, 'race'],
    [79_000, 'floor'],
  ]);
});

test('however quiet the play, cards cover a floor that is the stage for a tenth of the time at most', quick(), () => {
  const fillers = [14_000, 30_000].map((length) => ({ card: `card of ${length}`, length }));
  const HOUR = 3_600_000;
  const changes = film(HOUR, [], { fillers, isStaged: true });
  const lengths = changes.map(([when, what], index) =>
    what === 'floor' ? 0 : (changes[index + 1]?.[0] ?? HOUR) - when,
  );
  expect(lengths.filter(Boolean).length).toBeGreaterThan(10);
  expect(lengths.reduce((sum, length) => sum + length) / HOUR).toBeLessThan(0.11);
});

test('only a headline interrupts the desk', quick(), () => {
  const happenings = [moment('battle', 1000, Rank.routine), moment('fall', 2000, Rank.headline)];
  expect(film(20_000, happenings, { cued: [0, 15_000] }).map(([, key]) => key)).toEqual(['fall', 'floor']);
});

test('a remark is left up to be read, the weightiest follows it, and a person cuts in', quick(), () => {
  const [first, slight, grand, person] = [1, 1, 3, PERSON].map((weight, at) => ({ key: at, at, weight, text: 'Lo.' }));
  const speaking = { key: first.key, since: 0 };
  expect(nextToSpeak(1500, [first, grand, slight], speaking)).toBe(speaking);
  expect(nextToSpeak(3000, [first, grand, slight], speaking).key).toBe(grand.key);
  expect(nextToSpeak(1500, [first, grand, person], speaking).key).toBe(person.key);
  expect(nextToSpeak(3000, [first, grand], speaking, true)).toBe(speaking);
  expect(nextToSpeak(3000, [first, person], speaking, true).key).toBe(person.key);
  expect(nextToSpeak(1500, [], speaking)).toBeUndefined();
});

test('a sum of any length is counted in turns, a line a beat, and loses nothing', quick(), () => {
  const side = (length) => ({ parts: Array.from({ length }, (_, rule) => ({ source: 'rule', rule, amount: 2 })) });
  const battle = { attacker: side(2), defender: side(20) };
  const [attack, defence] = tally(battle);
  expect([attack, defence].map((lines) => lines.map(({ beat }) => beat))).toEqual([
    [1, 3],
    [2, 4, 5, 6, 7, 8],
  ]);
  expect(defence.map(({ amount }) => amount)).toEqual([2, 2, 2, 2, 2, 30]);
  expect(verdictBeat(battle)).toBe(9);
});
