/** A scripted clerk watches a recorded game of ten bots, and enters each move before the next is made. */
import { readFileSync } from 'node:fs';
import { stroke } from './finger.js';
import { caughtUp, territory } from './hub.js';
import { pictureOnDemand } from './inspect.js';
import { button, expect, quick, started, test } from './setup.js';

const { setup, moves } = JSON.parse(readFileSync(new URL('../fixtures/ten-bots.json', import.meta.url), 'utf8'));

const holders = ({ territories }) => Object.values(territories).map(({ holder }) => holder);
const forces = ({ territories, players }) => [
  Object.values(territories).map(({ holder, units }) => [holder, units]),
  Object.values(players).map(({ grapes }) => grapes),
];

async function enterHolders(clerk, { type, player, from, to }, before, after, label) {
  const isLost = (at) => before.territories[at].holder !== after.territories[at].holder;
  const confirmFall = async (at) => {
    if (before.players[before.territories[at].holder].territories === 1) await button(clerk, 'Enter the battle').tap();
  };
  if (type === 'battle' && isLost(from) && isLost(to)) {
    await territory(clerk, label(from)).tap();
    await territory(clerk, label(to)).tap();
    await button(clerk, 'Draw').tap();
    await confirmFall(before.players[player].territories === 1 ? from : to);
  } else if (type === 'battle') {
    await stroke(clerk, (isLost(to) ? [from, to] : [to, from]).map(label));
    await confirmFall(isLost(to) ? to : from);
  } else if (isLost(to)) {
    await stroke(clerk, [from, to].map(label));
    if (isLost(from)) await button(clerk, `And left ${label(from)} empty`).tap();
  } else {
    await territory(clerk, label(from)).tap();
    await button(clerk, 'Leave it').tap();
  }
}

async function enterUnits(clerk, { type, from, to, at, unit }, before, after, label) {
  if (type === 'reinforce') {
    await territory(clerk, label(at)).tap();
    await button(clerk, new RegExp(`^Buy ${unit}`)).tap();
  } else {
    await stroke(clerk, [from, to].map(label));
    if (type === 'battle') await button(clerk, 'Confirm the battle').tap();
  }
}

async function touchesAMove(hub, tracking, first, last) {
  const [enter, kept] = tracking === 'units' ? [enterUnits, forces] : [enterHolders, holders];
  const [floor, record] = [await started(hub, setup), await started(hub, { ...setup, options: { tracking } })];
  await floor.send(...moves.slice(0, first));
  let before = await floor.state();
  if (first > 0) {
    const counts = ([at, { holder, units }]) => [at, { holder, units }];
    const purses = Object.fromEntries(Object.entries(before.players).map(([id, { grapes }]) => [id, { grapes }]));
    await record.send({
      type: 'census',
      territories: Object.fromEntries(Object.entries(before.territories).map(counts)),
      purses,
    });
  }
  const clerk = await record.join('phone', 'clerk');
  await clerk.evaluate(() => addEventListener('pointerdown', () => (window.touches = (window.touches ?? 0) + 1), true));
  const label = (at) => before.floor.territories.find(({ id }) => id === at).label;
  let entered = 0;
  for (const move of moves.slice(first, last)) {
    await floor.send(move);
    const after = await floor.state();
    if (JSON.stringify(kept(after)) !== JSON.stringify(kept(before))) {
      await enter(clerk, move, before, after, label);
      await expect
        .poll(async () => kept(await record.state()), { message: JSON.stringify(move), intervals: [20, 50, 250] })
        .toEqual(kept(after));
      await caughtUp(clerk, (await hub.api(`/games/${record.id}`)).seq);
      if (++entered % 100 === 0) await pictureOnDemand(clerk, `after-${entered}`);
    }
    before = after;
  }
  const touches = await clerk.evaluate(() => window.touches);
  console.log(
    `${tracking}: ${touches} touches for the ${entered} moves that it follows, of ${moves.slice(first, last).length}`,
  );
  return touches / entered;
}

for (const [tracking, most] of [
  ['holders', 1.5],
  ['units', 4],
]) {
  test(`a clerk enters a whole game in ${tracking} tracking with at most ${most} touches a move`, async ({ hub }) => {
    expect(await touchesAMove(hub, tracking, 0, moves.length)).toBeLessThanOrEqual(most);
  });
}

test('a clerk keeps that pace through a stretch of the middle game', quick('mornington'), async ({ hub }) => {
  expect(await touchesAMove(hub, 'holders', 150, 180)).toBeLessThanOrEqual(1.5);
});
