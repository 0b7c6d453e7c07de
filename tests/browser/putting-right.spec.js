/** The organiser's pages, as somebody new to them would use them. */
import { readFileSync } from 'node:fs';
import { doubleTap } from './double-tap.js';
import { connected, Game } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, grid, paste, quick, RULESETS, started, test } from './setup.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const count = async (hub) => (await hub.api('/games')).games.length;

async function made(hub, organiser, name = 'Make the game') {
  await button(organiser, name).click();
  await organiser.waitForURL(/#\w{4}$/);
  return new Game(hub, new URL(organiser.url()).hash.slice(1));
}

test('the form for a game keeps its prizes, its settings and its floor', quick('mornington'), async ({ hub }) => {
  const organiser = await hub.join('laptop', hub.organiserCode);
  const box = organiser.getByLabel('Players 2 to 16');
  await paste(box, 'Clem, Rusty');
  await expect(box).toHaveValue('Clem\nRusty');
  await organiser.getByText('Starting fruit').click();
  await button(organiser.getByRole('group', { name: 'Prize for Rusty' }), 'More: grapes').click({ clickCount: 2 });
  await box.fill('Clem\nBaron Rusty');
  await paste(box, 'baron rusty\nQuince');
  await expect(box).toHaveValue('Clem\nBaron Rusty\nQuince');
  await organiser.getByLabel('Seconds to veto').fill('45');
  await organiser.getByLabel('Title').fill('The Quince Cup');
  await organiser.getByLabel('Title').press('Enter');
  await button(organiser, 'Keep this floor').click();
  await expect(organiser.getByLabel('Which floor')).toContainText('3 players');

  await link(organiser, 'Plan the room and the shopping').click();
  await expect(organiser.getByText('28 apples')).toBeVisible();
  await link(organiser, 'Organiser').click();
  await box.fill('Clem\nBaron Rusty\nclem');
  await expect(organiser.getByText('Two players are called clem.')).toBeVisible();
  await box.fill('Clem\nBaron Rusty\nQuince');
  expect(await count(hub)).toBe(0);
  const game = await made(hub, organiser);
  await expectState(game, { options: { veto_seconds: 45 }, players: { p1: { grapes: 5 }, p2: { grapes: 7 } } });
  const [kept] = await hub.api('/floors');
  const shapes = ({ territories }) => territories.map(({ shape }) => shape);
  expect(shapes((await game.state()).floor)).toEqual(shapes((await hub.api(`/floors/${kept.id}`)).layout));
});

for (const ruleset of RULESETS)
  test(`a game of ${ruleset} is reseated under open screens, and copied`, quick(ruleset), async ({ hub }) => {
    const names = ['Quince', 'Medlar', 'Sloe', 'Fig'].slice(0, ruleset === 'one-night' ? 2 : 4);
    const game = await hub.create({ players: names.map((name) => ({ name })) }, 'Heat', ruleset);
    const [stayer, adjudicator] = [await game.join('phone', 'p1'), await game.join('tablet', 'adjudicator')];
    const organiser = await hub.join('phone', hub.organiserCode);
    await link(organiser, 'Change seats or floor').click();
    if (ruleset === 'one-night') await organiser.getByLabel('North’s name').fill('Damson');
    else await organiser.getByLabel(/^Players \d/).fill('Quince\nDamson\nSloe');
    await inspect(organiser, 'change');
    await made(hub, organiser, 'Save the changes');
    await expect(adjudicator.getByText('Damson').first()).toBeAttached();
    await expect(adjudicator.getByText('Medlar')).toHaveCount(0);
    await connected(stayer);

    await link(organiser, 'Make a copy').click();
    const copy = await made(hub, organiser);
    const [original, copied] = await Promise.all([game, copy].map(({ id }) => hub.api(`/games/${id}/setup`)));
    expect([copy.id === game.id, copied]).toEqual([false, original]);
  });

test('a game is retitled, deleted, brought back and erased', quick(), async ({ hub }) => {
  const game = await started(hub);
  const [organiser, spectator] = [await hub.join('phone', hub.organiserCode), await game.open('phone', 'watch')];
  await button(organiser, 'Retitle').tap();
  await organiser.getByLabel('Its title').fill('The Quince Cup');
  await button(organiser, 'Save the title').tap();
  await expect(spectator).toHaveTitle(/The Quince Cup/);
  await inspect(organiser, 'game');

  async function remove() {
    await button(organiser, 'Delete').tap();
    await doubleTap(button(organiser, 'Put it in the bin'));
  }
  await remove();
  await expect(spectator.getByText('No game is on')).toBeVisible();
  await inspect(organiser, 'bin');
  await button(organiser, 'Bring it back: The Quince Cup').tap();
  await remove();
  await button(organiser, 'Empty the bin').tap();
  await button(organiser, 'Erase for good').tap();
  await expect(organiser.getByText('It is empty.')).toBeVisible();
  expect([await count(hub), await hub.api('/bin')]).toEqual([0, []]);
});

test('the organiser forgets a person, decides about comments, and is warned off their own code', async ({ hub }) => {
  const game = await started(hub, grid({}, ['Will', 'Blue', 'Gold']));
  await game.send(...['Will has a plan.', 'It will rain.'].map((text) => ({ type: 'comment', text })));
  const organiser = await hub.join('phone', hub.organiserCode);
  await link(organiser, 'This hub').tap();
  await organiser.getByLabel('Their name').fill('will');
  await button(organiser, 'Find them').tap();
  await button(organiser, 'Forget will').tap();
  await button(organiser, 'Forget them for good').tap();
  await inspect(organiser, 'forget');
  await button(organiser.getByRole('listitem', { name: 'Will has a plan.' }), 'Remove').tap();
  await expectState(game, { players: { red: { name: 'Anonymous' } }, comments: ['███', 'It will rain.'] });

  await organiser.getByRole('button', { name: /this device$/ }).tap();
  await button(organiser, 'Revoke').tap();
  await button(organiser, 'Cancel').tap();
  await organiser.reload();
  await expect(organiser.getByRole('button', { name: /this device$/ })).toBeVisible();
});

test('giving out buttons in mid-game spends no pepper, and a console says when it lacks them', async ({ hub }) => {
  const game = await started(hub);
  await game.send({ type: 'propose', player: 'blue' });
  const press = () =>
    hub.api('/bench', { edges: [true, false].map((low, at) => ({ pin: 5, low, after_us: at * 80_000 })) });
  const organiser = await hub.join('phone', hub.organiserCode);
  await button(organiser, 'Give out by pressing').tap();
  await expect(organiser.getByText(/Red.*press/s).first()).toBeVisible();
  await press();
  await expect(organiser.getByText(/Blue.*press/s).first()).toBeVisible();
  await button(organiser, 'Cancel').tap();
  await expect.poll(async () => (await hub.api('/devices')).faults).toEqual([]);
  expect(await game.commands()).toEqual(['start', 'propose']);

  const other = await started(hub, grid(), 'The Other Match');
  const adjudicator = await other.join('phone', 'adjudicator');
  await expect(adjudicator.getByText('This game does not have the buttons')).toBeVisible();
  await inspect(adjudicator, 'lacks-devices');
  await game.send({ type: 'finish' });
  await button(adjudicator, 'Bring them here').tap();
  await expect(adjudicator.getByRole('complementary', { name: 'Devices' })).toBeHidden();
  await other.send({ type: 'propose', player: 'blue' });
  await press();
  await expectState(other, { rules: [{ vetoed_by: 'red' }] });
});

test('a floor that another device has saved is not overwritten, and both can be kept', async ({ hub }) => {
  const floor = JSON.parse(readFileSync(new URL('../fixtures/floor-1.json', import.meta.url)));
  const { id } = await hub.api('/floors', floor);
  const page = await hub.join('laptop', hub.organiserCode);
  await page.goto(`${hub.secureOrigin}/floors#${id}`);
  const rename = async (name) => {
    await page.getByLabel('The floor’s name').fill(name);
    await button(page, 'Save').click();
  };
  const names = async () => (await hub.api('/floors')).map(({ name }) => name);
  for (const name of ['First', 'Second']) {
    await rename(name);
    await expect.poll(names).toEqual([name]);
  }
  await hub.api(`/floors/${id}`, { ruleset: floor.ruleset, layout: floor.layout, name: 'Theirs' }, 'PUT');
  await rename('Mine');
  await button(page, 'Keep both').click();
  await expect.poll(names).toEqual(['Mine', 'Theirs']);
});

test('a hub with many games lists the latest, and the others are a tap away', quick('mornington'), async ({ hub }) => {
  for (let number = 1; number <= 22; number++) await hub.create(grid(), `Heat ${number}`);
  const organiser = await hub.join('laptop', hub.organiserCode);
  await expect(organiser.getByRole('navigation', { name: 'Games' }).getByRole('link')).toHaveCount(12);
  await organiser.getByLabel('Earlier games').selectOption({ label: 'Heat 1' });
  await expect(organiser.getByRole('heading', { name: 'Heat 1', exact: true })).toBeVisible();
  await inspect(organiser, 'many-games');

  const phone = await hub.open('phone', '/');
  await expect(link(phone, 'Watch')).toHaveCount(20);
  await button(phone, 'Show earlier games').click();
  await expect(link(phone, 'Watch')).toHaveCount(22);
  await expect(button(phone, 'Show earlier games')).toBeHidden();
});
