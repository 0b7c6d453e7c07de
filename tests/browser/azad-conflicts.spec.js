import { count } from './finger.js';
import { territory } from './hub.js';
import { inspect, pictureOnDemand } from './inspect.js';
import { Network } from './network.js';
import { button, consoleMap, expect, expectState, grid, place, started, tapEach, test } from './setup.js';

const sheet = (page) => page.getByRole('dialog').last();

test('a purse, a count, terrain, a rule and the options write back nothing that has changed since', async ({ hub }) => {
  const game = await started(hub);
  const [clerk, adjudicator] = [await game.join('phone', 'clerk'), await consoleMap(game)];

  await test.step('a grape that is earned while the purse is open stays', async () => {
    await button(clerk, 'Census').tap();
    await button(clerk, /^Count the purse of Red/).tap();
    await count(clerk, 'peppers', 2);
    await game.send({ type: 'move', player: 'red', from: 'a', to: 'b' });
    await button(clerk, 'Set the record').tap();
    await expectState(game, { players: { red: { grapes: 6, peppers: 2 } } });
  });

  await test.step('a count that has been overtaken asks whose is right', async () => {
    await territory(clerk, 'L').tap();
    await count(clerk, 'cavalry', 6);
    await game.send(place('blue', 'l', { infantry: 2, cavalry: 1 }));
    await expect(sheet(clerk)).toContainText('Somebody else has changed this.');
    await expect(button(clerk, 'Set the record')).toBeDisabled();
    await inspect(clerk, 'overtaken-count');
    await button(clerk, 'Keep mine').tap();
    await button(clerk, 'Set the record').tap();
    await expectState(game, { territories: { l: { units: { infantry: 2, cavalry: 6, artillery: 0 } } } });
  });

  await test.step('two officials each change one field', async () => {
    await game.send({ type: 'terrain', at: 'f', terrain: { name: 'עוגה' } });
    await expect(territory(adjudicator, 'F')).toHaveAccessibleName(/עוגה/);
    await territory(adjudicator, 'F').tap();
    await button(adjudicator, 'Terrain').tap();
    await adjudicator.getByLabel('What the table agreed').fill('Sticky');
    await game.send({ type: 'terrain', at: 'f', terrain: { name: 'עוגה', defence: 3 } });
    await expect(adjudicator.getByLabel('Defence bonus')).toHaveValue('3');
    await button(adjudicator, 'Save the terrain').tap();
    await expectState(game, { territories: { f: { terrain: { name: 'עוגה', text: 'Sticky', defence: 3 } } } });
    await expect(sheet(adjudicator)).toBeHidden();

    await tapEach(adjudicator, 'More', 'Options');
    await adjudicator.getByLabel('Seconds to veto').fill('500');
    await game.send({ type: 'configure', options: { slot_minutes: 90 } });
    await button(adjudicator, 'Save the options').tap();
    await expectState(game, { options: { veto_seconds: 500, slot_minutes: 90 } });
    await expect(sheet(adjudicator)).toContainText('Saved');
    await button(adjudicator, 'Close').tap();
  });

  await test.step('an official is shown the words that the proposer wrote meanwhile', async () => {
    await game.send({ type: 'propose', player: 'red' });
    await button(adjudicator, 'Tweak').tap();
    await adjudicator.getByLabel('What it says').fill('Apples may swim');
    await game.send({ type: 'word', rule: 1, text: 'Apples may fly' });
    await expect(sheet(adjudicator).getByRole('alert').last()).toContainText('Apples may fly');
    await button(adjudicator, 'Use theirs').tap();
    await button(adjudicator, 'Give it an effect').tap();
    await button(adjudicator, '+2 in battle for the attacker.').tap();
    await button(adjudicator, 'Save the rule').tap();
    await expect(adjudicator.getByText('Apples may fly. +2 in battle for the attacker.')).toBeVisible();
  });
});

test('a battle is fought once and not after it is withdrawn, and one mistake takes one undo', async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('blue', 'b', { infantry: 2 }), place('red', 'e', { infantry: 1 }));
  const [adjudicator, phone] = [await consoleMap(game), await game.join('phone', 'red')];
  const network = await Network.to(hub);
  const clerk = await game.join('phone', 'clerk');
  const declare = async () => {
    for (const label of 'AB') await territory(phone, label).tap();
    await button(phone, 'Declare battle').tap();
  };

  await declare();
  await button(adjudicator, 'See the sum').tap();
  await button(phone, 'Withdraw').tap();
  await expect(sheet(adjudicator)).toContainText('This battle has been withdrawn or declined.');
  await inspect(adjudicator, 'withdrawn');
  await button(adjudicator, 'Back to the floor').tap();

  await test.step('the hub refuses a screen that has not heard', async () => {
    await declare();
    await button(clerk, 'See the sum').tap();
    await expect(button(clerk, 'Confirm the battle')).toBeEnabled();
    network.cut();
    await button(phone, 'Withdraw').tap();
    await expectState(game, { requests: [] });
    await button(clerk, 'Confirm the battle').tap();
    network.mend();
    await expect(sheet(clerk)).toContainText('withdrawn');
    await button(clerk, 'Back to the floor').tap();
    await expectState(game, { last_battle: null });
  });

  // Blue loses, and an official’s entry would put Blue back on the floor to fight again.
  await expect(territory(clerk, 'B')).toHaveAccessibleName(/Blue/);
  for (const page of [adjudicator, clerk]) for (const label of 'BA') await territory(page, label).tap();
  await button(adjudicator, 'Confirm the battle').tap();
  await expect(sheet(clerk)).toContainText('This battle has been fought already.');
  await expect(button(clerk, 'Confirm the battle')).toBeHidden();

  const other = await hub.join('tablet', hub.organiserCode);
  await other.goto(`${hub.secureOrigin}/console/${game.id}`);
  await expect(territory(adjudicator, 'B')).toHaveAccessibleName('B: empty');
  for (const page of [adjudicator, other]) await tapEach(page, 'More', 'Undo');
  await expect(sheet(other)).toContainText('Blue attacks Red in A');
  await button(adjudicator, 'Undo it').tap();
  await expectState(game, { last_battle: null });
  await button(other, 'Undo it').tap();
  await expect(sheet(other)).toContainText('That is already undone');
  expect((await game.commands()).filter((type) => type === 'undo')).toHaveLength(1);
});

test('two phones veto two open rules at once', async ({ hub }) => {
  const game = await started(hub);
  await game.send({ type: 'propose', player: 'red' }, { type: 'propose', player: 'blue' });
  const phones = [await game.join('phone', 'red'), await game.join('phone', 'blue')];
  await Promise.all(phones.map((phone) => button(phone, 'Veto').tap()));
  await expectState(game, { rules: [{ vetoed_by: 'blue' }, { vetoed_by: 'red' }] });
});

test('in holders tracking a Lego unit is unveiled in its window, fights on one side, and no army is reported', async ({
  hub,
}) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  await game.send(place('red', 'j'), place('blue', 'k'));
  const [kiosk, clerk] = [await game.open('projector', 'kiosk'), await game.join('phone', 'clerk')];
  await game.send({ type: 'design', player: 'red', at: 'j', name: 'The Teapot', fallback: 'cavalry' });
  const unveiled = kiosk.waitForFunction(() => document.querySelector('[aria-label^="Behold"]')?.textContent);
  await game.send({ type: 'build', player: 'red', at: 'j' });
  expect(await (await unveiled).jsonValue()).toMatch(/Strength 3.+Its design is still before the hall/);
  await pictureOnDemand(kiosk, 'unveiling');

  for (const label of 'JK') await territory(clerk, label).tap();
  await button(clerk, 'Do the sum').tap();
  for (const side of [0, 1]) await button(clerk, 'The Teapot').nth(side).tap();
  await expect(button(clerk, 'The Teapot').first()).toHaveAttribute('aria-pressed', 'false');
  await expect(sheet(clerk)).toContainText('Blue wins');

  const read = (file) => kiosk.evaluate(async (path) => (await fetch(path)).text(), `/api/games/${game.id}/${file}`);
  expect(await read('results.csv')).toContain('fate,territories,peppers,rules,player');
  await game.send({ type: 'adopt', rule: 1 }, { type: 'configure', options: { tracking: 'rules' } });
  expect(await read('results.csv')).toMatch(/fate,rules,peppers,player.*\r\n1,Red,no,playing,1,1,/);
  expect(await read('chronicle.html')).not.toMatch(/>(army|territories)</);
  await clerk.goto(`${hub.origin}/event`);
  await expect(clerk.getByText('rules: 1')).toBeVisible();
});
