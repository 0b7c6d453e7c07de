import { count } from './finger.js';
import { connected, territory } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, grid, place, started, test } from './setup.js';

async function reload(page) {
  await page.reload();
  await connected(page);
}

test('a half-filled battle and census outlast a hidden tab, a reload, a closed page and an outage', async ({ hub }) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  await game.send(place('blue', 'b'));
  let clerk = await game.join('phone', 'clerk');
  const hide = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };
  async function outlasts(kind, number) {
    for (const hidden of [true, false]) await clerk.evaluate(hide, hidden);
    await connected(clerk);
    await expect(button(clerk, `${kind}: ${number}`)).toBeVisible();
    await hub.kill();
    await expect(clerk.getByText('Lost the hub')).toBeVisible();
    await count(clerk, kind, number + 1);
    await inspect(clerk, `offline-${kind}`);
    await hub.start();
    const [closed, address] = [clerk, clerk.url()];
    clerk = await closed.context().newPage();
    await closed.close();
    await clerk.goto(address);
    await reload(clerk);
    await expect(button(clerk, `${kind}: ${number + 1}`)).toBeVisible();
    await expect(clerk.getByRole('dialog')).toContainText('Not saved.');
  }

  async function openSum() {
    for (const label of 'AB') await territory(clerk, label).tap();
    await button(clerk, 'Do the sum').tap();
  }

  await openSum();
  await count(clerk, 'The attacker’s cavalry', 1);
  await outlasts('The attacker’s cavalry', 1);
  for (const name of ['Close', 'Log', 'Moves']) await button(clerk, name).tap();
  await openSum();
  await expect(clerk.getByRole('dialog')).toContainText('Red wins');
  await inspect(clerk, 'battle');
  await button(clerk, 'Confirm the battle').tap();
  await expectState(game, { last_battle: { attack: 3, defence: 1 } });

  await button(clerk, 'Census').tap();
  await territory(clerk, 'D').tap();
  await count(clerk, 'artillery', 5);
  await outlasts('artillery', 5);
  await button(clerk, 'Set the record').tap();
  await expectState(game, { territories: { d: { units: { artillery: 6 } } } });
  await expect(clerk.getByRole('dialog')).toBeHidden();
  await reload(clerk);
  await expect(button(clerk, /^Close the census/)).toBeVisible();
  await expect(clerk.getByRole('dialog')).toBeHidden();
});

test('a rule, a design, a trade, terrain, a sanction and a call for dice open again as they were left', async ({
  hub,
}) => {
  const game = await started(hub);
  await game.send(place('red', 'j', { infantry: 1 }));
  const [phone, adjudicator] = [await game.join('phone', 'red'), await game.join('tablet', 'adjudicator')];
  for (const [page, way, label, done] of [
    [phone, ['Trade', 'Blue', '1'], undefined, 'Hand it over'],
    [phone, ['J', 'Plant'], 'What it will build', 'Propose the unit'],
    [adjudicator, ['Tweak'], 'What it says', 'Save the rule'],
    [adjudicator, ['Map', 'F', 'Terrain'], 'The object', 'Save the terrain'],
    [adjudicator, ['More', 'Sanction', 'Gold'], 'The offence', 'Warn'],
    [adjudicator, ['Dice', 'Gold'], 'What for', 'Call for d6'],
  ]) {
    for (const name of way) await (/^[A-L]$/.test(name) ? territory : button)(page, name).tap();
    if (label) await page.getByLabel(label).fill(`Typed before ${done}`);
    await reload(page);
    if (label) await expect(page.getByLabel(label)).toHaveValue(`Typed before ${done}`);
    await inspect(page, done);
    await button(page, done).tap();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  expect((await game.commands()).slice(2)).toEqual(['trade', 'design', 'word', 'terrain', 'sanction', 'call']);
});

test('the new-game form keeps its options, fruit and floor until the game is made', async ({ hub }) => {
  const organiser = await hub.join('laptop', hub.organiserCode);
  await organiser.getByLabel('Players 2 to 16').fill('Empress Clementine\nBaron Russet');
  await organiser.getByLabel('Seed').fill('7');
  await organiser.getByLabel('Every fruit').check();
  await organiser.getByText('Starting fruit').click();
  await button(organiser, 'More: grapes').first().click();
  await organiser.reload();
  await expect(organiser.getByLabel('Seed')).toHaveValue('7');
  await button(organiser, 'Make the game').click();
  await organiser.waitForURL(/#\w{4}$/);
  const { state } = await hub.api(`/games/${new URL(organiser.url()).hash.slice(1)}`);
  expect(state).toMatchObject({ options: { tracking: 'units' }, players: { p1: { grapes: 6 } } });
});
