import { doubleTap } from './double-tap.js';
import { stroke } from './finger.js';
import { connected, territory } from './hub.js';
import { inspect } from './inspect.js';
import { Network } from './network.js';
import { button, expect, expectState, grid, held, quick, started, test } from './setup.js';

const lost = (page) => page.locator('[data-hub="lost"]').waitFor({ state: 'attached' });

test('under lag every tap counts, on the number pad, on Buy and on the map', quick('mornington'), async ({ hub }) => {
  const game = await started(hub);
  await game.send({ type: 'correct', player: 'red', grapes: 20 });
  const network = await Network.to(hub);
  const phone = await game.join('phone', 'red');
  for (const label of 'AB') await territory(phone, label).tap();
  await expect(button(phone, 'Half')).toBeVisible();
  network.lag = 400;
  await doubleTap(button(phone, '2'));
  await button(phone, '1').tap();
  await expect(button(phone, 'artillery: 1')).toBeVisible();
  await expectState(game, { territories: { b: { units: { infantry: 2, cavalry: 2, artillery: 1 } } } });

  network.lag = 1200;
  await territory(phone, 'B').tap();
  await doubleTap(button(phone, 'Buy infantry for 3 grapes'));
  for (const label of 'BFFJ') await territory(phone, label).tap();
  await expectState(game, { players: { red: { grapes: 17 } }, territories: { j: { holder: 'red' } } });
});

test('under lag each stroke builds on the last, and none overwrites what another clerk entered meanwhile', async ({
  hub,
}) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  const network = await Network.to(hub);
  const clerk = await game.join('phone', 'clerk');
  network.lag = 1000;
  for (const labels of ['AB', 'BF', 'DCG', 'LK']) await stroke(clerk, labels);
  await game.send({ type: 'claim', player: 'gold', territory: 'k', overrule: true });
  await expect(clerk.getByRole('alert')).toContainText('Take K');
  await inspect(clerk, 'overtaken');
  await expectState(game, held({ b: 'red', f: 'red', c: 'gold', g: 'gold', k: 'gold' }));
});

test('a clerk who is offline taps eight claims for two players, and plays or drops them after a reload', async ({
  hub,
}) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  const clerk = await game.join('phone', 'clerk');
  await hub.kill();
  await lost(clerk);
  for (const label of 'ABEFI' + 'LKHGJ') await territory(clerk, label).tap();
  await expect(territory(clerk, 'J')).toHaveAccessibleName(/not sent/);
  await inspect(clerk, 'offline');
  await hub.start();
  await clerk.reload();
  await connected(clerk);
  for (const label of 'DC') await territory(clerk, label).tap();
  await game.send({ type: 'claim', player: 'gold', territory: 'h' });

  await button(clerk, 'Your taps: 8 not played').tap();
  const taps = clerk.getByRole('dialog').getByRole('listitem');
  await expect(taps.locator('bdi')).toHaveText([
    ...[...'BEFI'].map((label) => `Red: Take ${label}`),
    ...[...'KHGJ'].map((label) => `Blue: Take ${label}`),
  ]);
  await inspect(clerk, 'listed');
  await button(taps.last(), 'Drop').tap();
  await button(taps.first(), 'Play').tap();
  await expect(taps).toHaveCount(6);
  await button(clerk, 'Play all').tap();
  await expect(taps).toHaveText([/Blue: Take H.*refused: That has changed/]);
  const holders = Object.values((await game.state()).territories).map(({ holder }) => holder?.[0] ?? '-');
  expect(holders.join('')).toBe('rrgg' + 'rrbg' + 'r-bb');
});

test('a double in the docket or on a tile does not reach the next rule', quick('mornington'), async ({ hub }) => {
  const game = await started(hub);
  await game.send({ type: 'correct', player: 'gold', peppers: 3 });
  const adjudicator = await game.join('tablet', 'adjudicator');
  const open = adjudicator.getByRole('timer');
  for (const name of ['Adopt', 'Veto: Gold']) {
    await game.send({ type: 'propose', player: 'red' }, { type: 'propose', player: 'blue' });
    await expect(open).toHaveCount(2);
    await doubleTap(button(adjudicator, name).first(), () => expect(open).toHaveCount(1));
    await button(adjudicator, 'Strike').tap();
    await expect(open).toHaveCount(0);
  }
  await button(adjudicator, 'More').tap();
  await doubleTap(button(adjudicator, 'Pause'), () => expect(button(adjudicator, 'Resume')).toBeVisible());
  await doubleTap(button(adjudicator, 'Propose: Red'));
  await expectState(game, {
    rules: ['struck', 'adopted', 'struck', 'vetoed', 'open'].map((status) => ({ status })),
    clock: { paused: true },
  });
});

test('a held Propose is released however its taps are lost', async ({ hub }) => {
  const game = await started(hub);
  const adjudicator = await game.join('tablet', 'adjudicator');
  const countdowns = async () => (await game.state()).rules.map(({ window }) => window?.countdown.is).join();
  const hold = async (name) => {
    await button(adjudicator, `Propose: ${name}`).hover();
    await adjudicator.mouse.down();
    await expect(adjudicator.getByRole('timer').first()).toHaveAccessibleName(/waiting/);
  };

  await hold('Red');
  await adjudicator.reload();
  await adjudicator.mouse.up();
  await expect.poll(countdowns).toBe('running');

  await connected(adjudicator);
  await hold('Blue');
  await adjudicator.route('**/commands', (route) => route.abort());
  await adjudicator.mouse.up();
  await button(adjudicator, 'Propose: Gold').tap();
  await expect(button(adjudicator, /^Your taps/)).not.toHaveText(/sending/);
  await adjudicator.unroute('**/commands');
  await expect.poll(countdowns).toBe('running,running');

  await button(adjudicator, 'Your taps: 1 not played').tap();
  await button(adjudicator, 'Play').tap();
  await expect.poll(countdowns).toBe('running,running,running');
  await expect(adjudicator.locator('[data-taps="0"]')).toBeAttached();
});
