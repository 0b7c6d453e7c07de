/** What a spectator's screen reader is told, and the floor as text. */
import { connected, territory } from './hub.js';
import { inspect, pictureOnDemand } from './inspect.js';
import { Reader } from './keyboard.js';
import { Network } from './network.js';
import { button, expect, grid, place, quick, RULESETS, started, test } from './setup.js';

const claim = (player, territory) => ({ type: 'claim', player, territory });
const unfold = (reader, label) => reader.press(reader.page.locator('summary', { hasText: label }));
const pace = (page, name) => page.getByRole('radio', { name });

/** Chooses a pace this many places down from the one that is chosen. */
async function slowDown(reader, places) {
  await unfold(reader, 'Follow with a screen reader');
  await reader.tabTo(reader.page.getByRole('radio', { checked: true }));
  await reader.keys(...Array(places).fill('ArrowDown'));
}

test('a spectator hears moves, battles and vetoes, and walks the floor', quick('mornington'), async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('blue', 'f', { infantry: 2, cavalry: 1 }));
  const reader = await Reader.watching(game);
  const { page } = reader;
  await game.send({ type: 'move', player: 'red', from: 'a', to: 'b' });
  await reader.hears('Red takes B from A.');
  expect(await reader.transcript()).toBe('Red takes B from A.');

  await unfold(reader, 'Explore the floor in words');
  await reader.press(/^East: B Red/);
  await expect(page.locator(':focus')).toHaveAccessibleName('B');
  await expect(page.getByRole('list', { name: 'Its neighbours' })).toMatchAriaSnapshot(`
    - listitem:
      - 'button "East: C empty"'
    - listitem:
      - 'button "South: F Blue 3 units"'
    - listitem:
      - 'button /West: A Red \\d+ units?/'
  `);
  await reader.press(/^South: F/);
  await expect(page.locator(':focus')).toHaveAccessibleDescription('Blue holds it with 2 infantry and 1 cavalry.');
  await expect(page.getByRole('list', { name: 'Who holds what' })).toContainText('Blue holds F, L');
  await inspect(page, 'floor-in-words');

  await game.send({ type: 'battle', player: 'red', from: 'b', to: 'f' });
  await game.send({ type: 'propose', player: 'gold' }, { type: 'veto', player: 'blue' });
  await reader.hears('Red attacks Blue in F');
  await reader.hears('Blue vetoes rule 1.');
  await expect(page.locator(':focus')).toHaveAccessibleDescription(/^(Red|Nobody) holds it/);
});

test('a burst is cut short, with its veto kept and nothing that was undone', async ({ hub }) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  const reader = await Reader.watching(game);
  // The time that the narrator allows for speech runs out when the test says so.
  await reader.page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (act, wait) => {
      if (wait !== 1000 + 50 * 'Red takes B.'.length || window.finishSpeaking) return setTimeout(act, wait);
      window.finishSpeaking = act;
      return -1;
    };
  });
  await game.send(claim('red', 'b'));
  await reader.hears('Red takes B.');
  await game.send({ type: 'propose', player: 'gold' }, { type: 'veto', player: 'blue' });
  for (let number = 1; number <= 40; number++) await game.send({ type: 'comment', text: `Remark ${number}` });
  await game.send(claim('gold', 'h'), { type: 'undo' }, claim('blue', 'k'));
  await expect(reader.page.getByRole('listitem').filter({ hasText: 'Blue takes K.' })).toBeVisible();
  await reader.page.evaluate(() => window.finishSpeaking());

  const { text } = await reader.hears('Blue takes K.');
  expect(text).toMatch(/^Gold proposes rule 1\. Blue vetoes rule 1\..* Remark 40\. .*And \d\d more\.$/);
  expect(text).not.toContain('Remark 40. Gold takes H.');
  expect(text.length).toBeLessThan(300);
  expect(await reader.announced()).toHaveLength(2);
});

test('highlights leave out the moves, nothing is silent until asked, and the pace is remembered', async ({ hub }) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  const reader = await Reader.watching(game);
  const { page } = reader;
  await slowDown(reader, 1);
  await reader.reload();
  await game.send(claim('red', 'b'), { type: 'propose', player: 'gold' }, { type: 'veto', player: 'blue' });
  await reader.hears('Blue vetoes rule 1.');
  expect(await reader.transcript()).not.toContain('takes');

  await slowDown(reader, 2);
  await expect(pace(page, 'Nothing')).toBeChecked();
  const before = await reader.transcript();
  await game.send(claim('red', 'c'), { type: 'pause' });
  await expect(page.getByText('Red leads with 3 territories')).toBeVisible();
  await expect(page.getByText('Paused', { exact: true })).toBeVisible();
  await reader.press('How do things stand?');
  const { text } = await reader.hears(
    /^Red leads with 3 territories\. \w+ has 1, \w+ has 1\. Rules in force: 0\..* paused/,
  );
  expect(await reader.transcript()).toBe(`${before}\n${text}`);
  await inspect(page, 'paces');
});

test('a summary stands for a minute of play', async ({ hub }) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  const reader = await Reader.watching(game);
  await slowDown(reader, 2);
  await game.send(claim('red', 'b'));
  await reader.hears('Red leads with 2 territories.');
  await game.send(...[...'kgf'].map((at) => claim('blue', at)));
  await reader.hears('Blue leads with', 180_000);
  expect(await reader.transcript()).not.toContain('takes');
});

test('what was missed while the hub was lost is not read out', async ({ hub }) => {
  const game = await started(hub, grid({ tracking: 'holders' }));
  const network = await Network.to(hub);
  const reader = await Reader.watching(game);
  network.cut();
  await expect(reader.page.getByRole('status')).toHaveText(/^Lost the hub/);
  await game.send(claim('red', 'b'), claim('red', 'c'));
  network.mend();
  await reader.hears('Back with the game. Red leads with 3 territories.');
  await game.send(claim('blue', 'k'));
  await reader.hears('Blue takes K.');
  expect(await reader.transcript()).not.toContain('Red takes');
});

test('the arrows reach every territory of a ten-player floor', async ({ hub }) => {
  const game = await started(hub, { players: [...'ABCDEFGHIJ'].map((name) => ({ name })) });
  const reader = await Reader.playing(game, 'p1');
  const labels = (await game.state()).floor.territories.map(({ label }) => label);
  const here = async () => (await reader.page.locator(':focus').getAttribute('aria-label')).split(':')[0];
  await reader.tabToMap();
  const reached = new Set([await here()]);
  for (const label of reached) {
    for (const arrow of ['Up', 'Right', 'Down', 'Left']) {
      await territory(reader.page, label).focus();
      await reader.page.keyboard.press(`Arrow${arrow}`);
      reached.add(await here());
    }
  }
  expect([...reached].sort()).toEqual(labels.sort());
});

const STANDINGS = {
  mornington: /(leads with|level on) \d+ territor/,
  rhetoric: /^(Scene \d of 3|The court is assembling)/,
  'one-night': /holds \d+ provinces?, with a strength of/,
  lakkar: /^(Making the cell|Episode \d)/,
};

for (const ruleset of RULESETS) {
  test(`the demo of ${ruleset} is heard, and keeps its meaning in forced colours`, async ({ hub }) => {
    const game = await hub.demo(ruleset, 500);
    const reader = await Reader.watching(game);
    const { page } = reader;
    await expect.poll(async () => (await reader.announced()).length).toBeGreaterThan(2);
    await slowDown(reader, 3);
    await reader.keys('Alt+s');
    const answer = async () => (await reader.announced()).find(({ isUrgent }) => isUrgent)?.text ?? '';
    await expect.poll(answer).toMatch(STANDINGS[ruleset]);
    if (ruleset === 'mornington') await unfold(reader, 'Explore the floor in words');
    await page.setViewportSize({ width: 1180, height: 820 });
    await pictureOnDemand(page, 'wide');

    await page.setViewportSize({ width: 390, height: 760 });
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'light' });
    await pictureOnDemand(page, 'forced');
    await page.goto(`${hub.origin}/crowd/${game.id}`);
    await connected(page);
    await expect(button(page, 'Cheer')).toHaveCSS('border-top-style', 'double');
    await expect(button(page, 'Predict')).toHaveCSS('border-top-style', 'solid');
  });
}
