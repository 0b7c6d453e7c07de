import { count } from './finger.js';
import { connected, territory } from './hub.js';
import { inspect } from './inspect.js';
import { button, consoleMap, expect, expectState, grid, place, started, test } from './setup.js';

const latest = (phone) => phone.getByRole('group', { name: 'Your latest move' });

test('a player changes a move afterwards, takes it back, and chooses another casualty', async ({ hub }) => {
  const game = await started(hub);
  const phone = await game.join('phone', 'red');
  for (const label of 'AB') await territory(phone, label).tap();
  await count(phone, 'artillery', 3);
  await expectState(game, {
    territories: { a: { units: { infantry: 1, artillery: 1 } }, b: { units: { artillery: 3 } } },
  });
  await button(phone, 'Take back').tap();
  await expectState(game, { territories: { b: { holder: null } } });

  await game.send(place('blue', 'b', { infantry: 14 }), place('red', 'i', { cavalry: 2 }));
  await game.send({ type: 'battle', player: 'red', from: 'a', to: 'b' });
  await expect(phone.getByText('To choose another casualty, tap A.')).toBeVisible();
  for (const label of 'IJ') await territory(phone, label).tap();
  await expectState(game, { territories: { j: { holder: 'red' } } });
  await phone.reload();
  await expect(latest(phone)).toContainText('Red takes J from I.');
  await inspect(phone, 'move-and-casualty');
  await button(phone, 'Take back').tap();
  await expectState(game, { territories: { j: { holder: null } } });
  await territory(phone, 'A').tap();
  await button(phone, 'Lose cavalry instead').tap();
  await expectState(game, { territories: { a: { units: { infantry: 6, cavalry: 4 } } } });

  await expect(button(phone, 'Lose infantry instead')).toBeVisible();
  await button(phone, /^Buy artillery/).tap();
  await expect(latest(phone)).toContainText('Red buys artillery in A');
  await phone.setViewportSize({ width: 320, height: 568 });
  await inspect(phone, 'purchase');
  await button(phone, 'Take back').tap();
  await expectState(game, { players: { red: { grapes: 5 } } });
});

test('a player takes back a claim, is asked before leaving their last territory, and is not called out early', async ({
  hub,
}) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  const [phone, adjudicator] = [await game.join('phone', 'red'), await consoleMap(game)];
  await territory(phone, 'B').tap();
  await expectState(game, { territories: { b: { holder: 'red' } } });
  await phone.reload();
  await button(phone, 'Take back').tap();
  await expect(territory(phone, 'B')).toHaveAccessibleName(/empty/);

  await territory(adjudicator, 'D').tap();
  await button(adjudicator, 'Whose is D?').tap();
  await button(adjudicator, /^Enter for Blue/).tap();
  await expect(adjudicator.getByRole('dialog', { name: 'Put Gold out?' })).toContainText('D is their last territory.');
  await button(adjudicator, 'Cancel').tap();

  await territory(phone, 'A').tap();
  await button(phone, 'Leave it').tap();
  await inspect(phone, 'last-territory');
  await expectState(game, { players: { red: { out: false }, gold: { out: false } } });
  await button(phone.getByRole('dialog', { name: 'Leave the game?' }), 'Leave it').tap();
  await expect(phone.getByText('Wait for the Adjudicator’s word.')).toBeVisible();
  await expect(button(phone, 'Take back')).toBeVisible();
  await inspect(phone, 'unproclaimed');
  await button(adjudicator, 'Proclaim it').tap();
  await expect(phone.getByText('Red, you are out of the game.')).toBeVisible();
});

test('a player runs a plant from manager to unit', async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('red', 'j', { infantry: 1 }));
  const phone = await game.join('phone', 'red');
  await territory(phone, 'J').tap();
  await button(phone, 'Plant').tap();
  await phone.getByLabel('Plant Manager').fill('A Small Wizard');
  await button(phone, 'Appoint').tap();
  await phone.getByLabel('What it will build').fill('The Siege Teapot');
  await button(phone, 'Propose the unit').tap();
  await expect(phone.getByRole('dialog')).toBeHidden();
  await territory(phone, 'J').tap();
  await button(phone, 'Plant').tap();
  await button(phone, 'It is built').tap();
  await expectState(game, { territories: { j: { units: { invented: [1] }, plant: { manager: 'A Small Wizard' } } } });
});

test('each device turns the map its own way, and remembers', async ({ hub }) => {
  const game = await started(hub);
  const phone = await game.join('phone', 'red');
  const isAboveL = async () =>
    (await territory(phone, 'A').boundingBox()).y < (await territory(phone, 'L').boundingBox()).y;
  expect(await isAboveL()).toBe(true);
  for (let turn = 0; turn < 2; turn++) await button(phone, 'Turn the map').tap();
  await phone.reload();
  await connected(phone);
  expect(await isAboveL()).toBe(false);
});

test('the demo shows ten bots at play, and a visitor takes a seat or the console', async ({ hub }) => {
  const game = await hub.demo('mornington', 400);
  const phone = await hub.open('phone', '/');
  await button(phone, 'Baron Russet').tap();
  await phone.waitForURL('**/play/*');
  await expect(phone.getByRole('heading')).toHaveText('Baron Russet');
  const adjudicator = await hub.open('tablet', '/');
  await button(adjudicator, 'Adjudicator').tap();
  await button(adjudicator, 'Map').tap();
  await expect(adjudicator.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveCount(10);
  await expect(button(adjudicator, /^Enter for Baron Russet/)).toContainText('phone');

  const log = () => hub.api(`/games/${game.id}/log`);
  const [{ seq: seated }] = await log();
  await expect.poll(async () => (await log())[0].seq).toBeGreaterThan(seated + 15);
  expect((await log()).filter(({ seq, by }) => seq > seated + 1 && by.seat === 'p2')).toEqual([]);
});
