import { count, stroke } from './finger.js';
import { territory } from './hub.js';
import { button, consoleMap, expect, expectState, grid, place, started, tapEach, test } from './setup.js';

test('in holders tracking a land grab costs one tap a territory, and a battle can be summed', async ({ hub }) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  const clerk = await game.join('phone', 'clerk');
  for (const label of 'ABEFIJKG') await territory(clerk, label).tap();
  await expectState(game, { players: { red: { territories: 8 } } });
  expect(await game.commands()).toEqual(['start', ...Array(7).fill('claim')]);

  await expect(territory(clerk, 'K')).toHaveAccessibleName(/Red/);
  for (const label of 'KL') await territory(clerk, label).tap();
  await button(clerk, 'Do the sum').tap();
  for (const what of ['cavalry', 'artillery', 'support']) await count(clerk, `The attacker’s ${what}`, 1);
  await expect(clerk.getByRole('dialog')).toContainText('Support, 1 artillery');
  await button(clerk, 'Confirm the battle').tap();
  await expectState(game, { last_battle: { attack: 7, defence: 1 }, territories: { l: { holder: null } } });
});

test('a clerk is never refused, drops a double in one tap, and puts the record right with a census', async ({
  hub,
}) => {
  const game = await started(hub);
  const clerk = await game.join('phone', 'clerk');
  await game.send({ type: 'move', player: 'gold', from: 'd', to: 'c', units: { infantry: 2 } });
  await expect(territory(clerk, 'C')).toHaveAccessibleName(/Gold/);
  for (const label of 'DC') await territory(clerk, label).tap();
  await button(clerk, 'Drop').tap();
  await expectState(game, { territories: { c: { units: { infantry: 2, cavalry: 0 } } }, desk: { doubles: [] } });

  await territory(clerk, 'F').tap();
  await button(clerk, 'Blue').tap();
  await expect(territory(clerk, 'F')).toHaveAccessibleName(/Blue/);
  await stroke(clerk, 'FG');
  await expectState(game, { territories: { f: { holder: null }, g: { holder: 'blue' } } });
  await territory(clerk, 'K').tap();
  await button(clerk, 'Blue').tap();
  await expectState(game, {
    territories: { k: { holder: 'blue' } },
    desk: { doubtful_territories: ['f', 'k'] },
  });

  await button(clerk, 'Census 2').tap();
  await territory(clerk, 'K').tap();
  await count(clerk, 'artillery', 1);
  await button(clerk, 'Set the record').tap();
  await button(clerk, /^Count the purse of Blue/).tap();
  await count(clerk, 'grapes', 4);
  await button(clerk, 'Set the record').tap();
  await expect(clerk.getByRole('dialog')).toBeHidden();
  await clerk.getByRole('button', { name: 'Close the census' }).tap();
  await expectState(game, {
    territories: { k: { units: { infantry: 1, artillery: 1 } } },
    players: { blue: { grapes: 4 } },
    desk: { doubtful_territories: [] },
  });

  await game.send({ type: 'propose', player: 'red' });
  await button(clerk, 'Rules 1').tap();
  await button(clerk, 'Write down rule 1').tap();
  await clerk.getByLabel('What it says').fill('Apples may swim.');
  await button(clerk, 'Save the rule').tap();
  await expectState(game, { rules: [{ text: 'Apples may swim.' }], desk: { unworded: [] } });
});

test('dropping a double that later moves rest on marks its territories for a census', async ({ hub }) => {
  const game = await started(hub);
  const clerk = await game.join('phone', 'clerk');
  await game.send({ type: 'move', player: 'gold', from: 'd', to: 'c' });
  await expect(territory(clerk, 'C')).toHaveAccessibleName(/Gold/);
  for (const label of 'DC') await territory(clerk, label).tap();
  await expect(button(clerk, 'Drop')).toBeVisible();
  await game.send({ type: 'move', player: 'gold', from: 'c', to: 'b' });
  await button(clerk, 'Drop').tap();
  await expectState(game, {
    desk: { doubles: [], doubtful_territories: ['c', 'd'], doubtful_purses: ['gold'] },
  });
});

test('with no floor, a clerk still opens a spoken rule and the console passes a pepper', async ({ hub }) => {
  const game = await started(hub, grid({ tracking: 'rules' }));
  const [adjudicator, clerk] = [await consoleMap(game), await game.join('phone', 'clerk')];
  await button(clerk, 'Rules').tap();
  await button(clerk, 'Open a rule that was spoken').tap();
  await button(clerk, 'Gold').tap();
  await button(adjudicator, /^Enter for Red/).tap();
  await button(adjudicator, 'They trade').tap();
  for (const name of ['Blue', '1', 'Hand it over']) await button(adjudicator, name).tap();
  await expectState(game, { rules: [{ player: 'gold' }], players: { blue: { peppers: 2 } } });
});

test('the countdown waits while the Adjudicator’s finger is down, and a veto is one tap even with a form open', async ({
  hub,
}) => {
  const game = await started(hub);
  const adjudicator = await game.join('tablet', 'adjudicator');
  await button(adjudicator, 'Propose: Red').hover();
  await adjudicator.mouse.down();
  await expect(adjudicator.getByRole('timer')).toHaveAccessibleName(/waiting/);
  await adjudicator.mouse.up();
  await expectState(game, { rules: [{ window: { countdown: { is: 'running' } } }] });
  await button(adjudicator, 'Tweak').tap();
  await button(adjudicator, 'Veto: Blue').tap();
  await expectState(game, { rules: [{ vetoed_by: 'blue' }] });
  await button(adjudicator, 'Close').tap();

  await button(adjudicator, 'Propose: Red').tap();
  await expect(adjudicator.getByRole('timer')).toHaveAccessibleName(/veto$/);
  await button(adjudicator, 'Veto: Blue').tap();
  await expect(adjudicator.getByRole('alert').first()).toContainText('Blue has no pepper.');
  await button(adjudicator, 'Overrule').tap();
  await expectState(game, { rules: [{ vetoed_by: 'blue' }, { vetoed_by: 'blue' }] });
  await button(adjudicator, 'Log').tap();
  await expect(adjudicator.getByText('overruled no-pepper')).toBeVisible();
});

test('the console settles a challenge, sanctions, undoes, pauses and finishes, and shows a phone going offline', async ({
  hub,
}) => {
  const game = await started(hub);
  const adjudicator = await game.join('tablet', 'adjudicator');
  const phone = await game.join('phone', 'blue');
  await button(phone, 'Veto').tap();
  await button(adjudicator, 'Which rule?').tap();
  await button(adjudicator, 'Gold').tap();
  await expectState(game, { rules: [{ player: 'gold', vetoed_by: 'blue' }] });
  await phone.close();
  await expect(button(adjudicator, 'Veto: Blue')).toContainText('phone offline');

  await tapEach(adjudicator, 'More', 'Sanction');
  await button(adjudicator, 'Red').tap();
  await button(adjudicator, 'Exclude').tap();
  await button(adjudicator, 'Exclude them').tap();
  await expectState(game, { players: { red: { excluded: true } } });
  await expect(button(adjudicator, 'Veto: Red')).toContainText('out');
  await button(adjudicator, 'Undo').tap();
  await button(adjudicator, 'Undo it').tap();
  await expect(adjudicator.getByRole('dialog')).toBeHidden();
  await button(adjudicator, 'Pause').tap();
  await expectState(game, { players: { red: { out: false } }, clock: { paused: true } });
  await button(adjudicator, 'Finish').tap();
  await button(adjudicator, 'Gold').tap();
  await button(adjudicator, 'Proclaim the cabal').tap();
  await expectState(game, { winners: ['red', 'blue'], proclaimed: true });
});

test('a battle’s sum is shown afresh if it changes before it is confirmed', async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('blue', 'b', { infantry: 2 }));
  const adjudicator = await consoleMap(game);
  for (const label of 'AB') await territory(adjudicator, label).tap();
  await expect(adjudicator.getByRole('dialog')).toContainText('Red wins, with no casualty.');
  await game.send(place('blue', 'c', { artillery: 5 }));
  await expect(adjudicator.getByRole('dialog')).toContainText('The sum has changed. It was 23 against 2.');
  await button(adjudicator, 'More: Bonus').tap();
  await adjudicator.getByLabel('Reason for the bonus').fill('A fine hat');
  await expect(adjudicator.getByRole('definition').filter({ hasText: /^1$/ })).toBeVisible();
  await button(adjudicator, 'Confirm the battle').tap();
  await expectState(game, { last_battle: { attack: 24, defence: 12 } });
});

test('a console that is out of sight does not count as open', async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('blue', 'b', { infantry: 2 }));
  const [adjudicator, phone] = [await consoleMap(game), await game.join('phone', 'red')];
  const hide = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };
  await adjudicator.evaluate(hide, true);
  for (const label of 'AB') await territory(phone, label).tap();
  await button(phone, 'Declare battle').tap();
  await expectState(game, { last_battle: { winner: 'red' } });
  await adjudicator.evaluate(hide, false);
  await expect(territory(adjudicator, 'B')).toHaveAccessibleName('B: empty');
});

test('a comment reaches the public screens, which can be blanked while a text is redacted', async ({ hub }) => {
  const game = await started(hub);
  const commentator = await game.join('laptop', 'commentator');
  const screens = [await game.open('projector', 'kiosk'), await game.open('phone', 'watch')];
  const expectAll = (text) => Promise.all(screens.map((page) => expect(page.locator('main')).toContainText(text)));
  await commentator.getByRole('textbox').fill('Red is a turnip.');
  await commentator.keyboard.press('Enter');
  await expectAll('Red is a turnip.');
  await button(commentator, 'Blank').click();
  await expectAll('The Adjudicator is deliberating');
  await button(commentator, 'Redact').click();
  await commentator.getByLabel('The words to remove').fill('turnip');
  await button(commentator, 'Redact for good').click();
  await button(commentator, 'Unblank').click();
  await expectAll('Red is a ███.');
  for (const page of screens) expect(await page.content()).not.toContain('turnip');
});

test('the organiser renames a player, moves the buttons, and revokes a code', async ({ hub }) => {
  await started(hub);
  const game = await started(hub);
  const phone = await game.join('phone', 'red');
  const organiser = await hub.join('laptop', hub.organiserCode);
  await organiser.getByLabel('Name of player 1').fill('Scarlet');
  await button(organiser, 'Give them to this game').click();
  await expect(phone.getByRole('heading')).toHaveText('Scarlet');
  await expect.poll(async () => (await hub.api('/devices')).game).toBe(game.id);
  await organiser.getByRole('button', { name: /^Scarlet .*in use/ }).click();
  await button(organiser, 'Revoke').click();
  await expect(phone.getByRole('heading')).toHaveText('This screen takes a code');
});
