import { misfits } from './fits.js';
import { connected, territory } from './hub.js';
import { inspect } from './inspect.js';
import { seriesInOrder } from './lakkar.js';
import { FRONTIER } from './one-night.js';
import { createCourt, draftBox, square } from './rhetoric.js';
import { button, expect, expectState, grid, place, quick, started, tapEach, test } from './setup.js';

const TITLES = ['Empress', 'Baron', 'The Dowager', 'Old King'];
const FRUITS = ['Clementine', 'Russet', 'Plantain', 'Quince', 'Medlar'];
const WORDS =
  'No orange may retreat while the band is playing, unless its general first bows to the hall and names three rivers.';

/** Presses a key once the screen has held still for long enough to be read. */
async function press(page, key, how = 'press') {
  await expect(page.locator('[data-unseen="0"]')).toBeAttached();
  await page.keyboard[how](key);
}

async function whenShown(page, name, key) {
  await expect(button(page, name).first()).toBeEnabled();
  await press(page, key);
}

/** The key events in `act` come this many milliseconds apart, by the page's clock. */
async function apart(page, gap, act) {
  await page.evaluate((gap) => (window.tapGap = gap), gap);
  await act();
  await page.evaluate(() => delete window.tapGap);
}

/** Waits for everything that the page has sent, and gives the types of the game's commands. */
async function settled(game, page) {
  await expect(page.locator('[data-taps="0"]')).toBeAttached();
  return (await game.commands()).slice(1);
}

for (const count of [10, 16]) {
  test(`with ${count} players the console shows a whole rule, with Propose far from Veto`, async ({ hub }) => {
    const players = Array.from({ length: count }, (_, seat) => ({ name: `${TITLES[seat % 4]} ${FRUITS[seat % 5]}` }));
    const game = await started(hub, { players, floor: { seed: 3 }, options: { veto_seconds: 600 } });
    const page = await game.join('tablet', 'adjudicator');
    await expect(page.getByRole('button')).toHaveCount(2 * count + 5);
    await inspect(page, 'idle');
    await game.send({ type: 'propose', player: 'p1', name: 'The Marmalade Doctrine', text: WORDS });
    await game.send({ type: 'correct', player: 'p3', peppers: 0 });
    for (const [size, width, height] of [
      ['tablet', 1180, 820],
      ['small', 1024, 700],
      ['upright', 820, 1180],
      ['phone', 390, 760],
    ]) {
      await page.setViewportSize({ width, height });
      await button(page, 'Now').tap();
      for (const whole of [
        page.getByText(WORDS),
        button(page, 'Strike'),
        ...(await button(page, /^(Propose|Veto): /).all()),
      ])
        await expect(whole).toBeInViewport({ ratio: 0.99 });
      expect(await page.getByText(WORDS).evaluate((words) => words.scrollHeight - words.clientHeight)).toBeLessThan(5);
      await expect.poll(() => misfits(page, 'main')).toEqual([]);
      const [propose, veto] = await Promise.all(
        ['Propose', 'Veto'].map((name) => page.getByRole('list', { name }).boundingBox()),
      );
      expect(Math.max(veto.x - propose.x - propose.width, veto.y - propose.y - propose.height)).toBeGreaterThan(250);
      await inspect(page, `${size}-now`);
      await button(page, 'Map').tap();
      await expect(territory(page, 'A1')).toBeInViewport();
      await inspect(page, `${size}-map`);
    }
    for (const name of ['Log', 'Rules', 'More']) {
      await button(page, name).tap();
      await inspect(page, `phone-${name}`);
    }
  });
}

test('keys open, veto, adopt and strike, once for each press', quick('mornington'), async ({ hub }) => {
  const game = await started(hub);
  const page = await game.join('tablet', 'adjudicator');
  const timer = page.getByRole('timer');

  await press(page, '1', 'down');
  await expect(timer).toHaveAccessibleName(/waiting/);
  await page.keyboard.down('1');
  await page.keyboard.up('1');
  await expect(timer).toHaveAccessibleName(/veto$/);
  await inspect(page, 'keys-shown');
  await press(page, 'Shift+Digit2');
  await expectState(game, { rules: [{ player: 'red', vetoed_by: 'blue' }] });

  await game.send(...['red', 'blue', 'gold'].map((player) => ({ type: 'propose', player })));
  await expect(timer).toHaveCount(3);
  await press(page, 'PageDown', 'down');
  await expect(timer).toHaveCount(2);
  // It repeats while it is down, and bounces as it comes up.
  await press(page, 'PageDown', 'down');
  await page.keyboard.up('PageDown');
  await apart(page, 15, () => page.keyboard.press('PageDown'));
  await press(page, 'PageUp');
  await expect(timer).toHaveCount(1);
  expect((await settled(game, page)).slice(6)).toEqual(['adopt', 'strike']);
});

test('a key does not act on what has only just come, on typing, or when a keypad has taken it', async ({ hub }) => {
  const game = await started(hub);
  await game.send({ type: 'propose', player: 'red' });
  const page = await game.join('tablet', 'adjudicator');
  await expect(page.locator('[data-unseen="0"]')).toBeAttached();
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (document.querySelectorAll('[role="timer"]').length < 2) return;
      observer.disconnect();
      setTimeout(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', code: 'PageDown' })));
    });
    observer.observe(document.body, { subtree: true, childList: true });
  });
  await game.send({ type: 'propose', player: 'blue' });
  await expect(page.getByText('PageDown did nothing: the screen had only just changed.')).toBeVisible();

  await button(page, 'Tweak').first().tap();
  await page.getByLabel('What it says').pressSequentially('3 bzk');
  await page.keyboard.press('PageDown');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await apart(page, 150, () => page.keyboard.type('3bzk'));

  await page.evaluate(() =>
    addEventListener('keydown', (event) => event.preventDefault(), { capture: true, once: true }),
  );
  await press(page, 'PageUp');
  await press(page, 'PageDown');
  await expectState(game, { rules: [{ status: 'open' }, { status: 'adopted' }] });
  expect(await settled(game, page)).toEqual(['propose', 'propose', 'adopt']);
});

test('a clicker’s keys run a game from the start to the proclamation', async ({ hub }) => {
  const game = await hub.create(grid({}, ['Red', 'Blue']));
  const [page, phone] = [await game.join('tablet', 'adjudicator'), await game.join('phone', 'red')];
  await whenShown(page, 'Start', 'PageDown');
  await expect(button(page, 'Propose: Blue')).toBeEnabled();
  for (const key of ['ArrowLeft', 'p']) await press(page, key);
  await whenShown(page, 'Adopt', 'x');
  await expectState(game, { rules: [{ player: 'blue', window: { extended: true } }] });
  for (const key of ['ArrowRight', 'v']) await press(page, key);
  await expectState(game, { rules: [{ vetoed_by: 'red' }] });
  await expect(page.getByText('Nothing is waiting')).toBeVisible();
  await press(page, 'z');
  await whenShown(page, 'Undo it', 'PageDown');
  await whenShown(page, 'Strike', 'PageUp');

  await game.send({ type: 'press', player: 'blue' });
  await whenShown(page, 'Which rule?', 'PageDown');
  await whenShown(page, 'Close', 'ArrowRight');
  await expect(button(page, 'Red')).toBeFocused();
  await press(page, 'PageDown');
  await expectState(game, { rules: [{ status: 'struck' }, { player: 'red', vetoed_by: 'blue' }] });
  await press(page, 'k');
  await whenShown(page, 'Resume', 'PageDown');

  await game.send(place('red', 'k', { infantry: 200 }));
  await expect(territory(phone, 'K')).toHaveAccessibleName(/Red/);
  for (const label of 'KL') await territory(phone, label).tap();
  await button(phone, 'Declare battle').tap();
  await whenShown(page, 'See the sum', 'PageDown');
  await expect(button(page, 'Confirm the battle')).toBeEnabled();
  await inspect(page, 'sum');
  await page.setViewportSize({ width: 390, height: 760 });
  await inspect(page, 'sum-on-a-phone');
  await press(page, 'PageDown');
  await whenShown(page, 'Proclaim it', 'c');
  await expectState(game, { winners: ['red'], proclaimed: true });
});

test('a key is changed by pressing it, a clash is explained, and the device remembers', async ({ hub }) => {
  const game = await started(hub);
  const page = await game.join('tablet', 'adjudicator');
  await tapEach(page, 'More', 'Keys');
  await button(page, 'Open a rule for Gold: 3').tap();
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await expect(page.getByRole('status').getByText('Open a rule for Gold')).toBeVisible();
  await button(page, 'Open a rule for Blue: 2').tap();
  await page.keyboard.press('PageDown');
  await expect(page.getByText('PageDown is the key for “Yes to what waits first')).toBeVisible();
  await inspect(page, 'clash');
  await button(page, 'Swap the two').tap();
  await expect(button(page, /^Yes to .*: 2$/)).toBeVisible();
  await button(page, /^Blank .*: B$/).tap();
  await button(page, 'Have no key').tap();

  await page.reload();
  await connected(page);
  for (const key of ['b', '3', 'PageDown', 'Space']) await press(page, key);
  await expectState(game, { rules: [{ player: 'blue' }, { player: 'gold' }], blanked: false });
  await page.setViewportSize({ width: 390, height: 760 });
  await tapEach(page, 'More', 'Keys');
  await inspect(page, 'keys-on-a-phone');
  await button(page, 'Go back to the usual keys').tap();
  await button(page, 'Close').tap();
  await press(page, 'b');
  await expectState(game, { blanked: true });
});

test('Rhetoric’s keys start, play a line, beseek and undo, but not on the players’ tablet', async ({ hub }) => {
  const game = await createCourt(hub, { cards: 'paper', real_dice: true });
  const [page, shared] = [await game.join('tablet', 'adjudicator'), await game.join('tablet', 'clerk')];
  await whenShown(page, 'Start', 'PageDown');
  await draftBox(page).fill('Beseek the Queen, and Hold firm to the last');
  await page.getByRole('heading', { level: 1 }).tap();
  await whenShown(page, /^Play my line/, 'l');
  await expectState(game, { players: { fool: { poem: [{}] } } });
  await game.send(...['monk', 'spy'].map((player) => ({ type: 'write', player, text: 'A line' })));
  await expect(button(shared, 'Beseek')).toBeVisible();
  await shared.keyboard.press('PageDown');
  await whenShown(page, 'Beseek', 'PageDown');
  await expect(square(page, 'First die')).toBeVisible();
  await expect(shared.getByRole('dialog')).toBeHidden();
  await press(page, 'PageUp');
  await inspect(page, 'rhetoric');
  await press(page, 'z');
  await whenShown(page, 'Undo it', 'PageDown');
  await expectState(game, { players: { spy: { poem: [] } } });
});

test('One-Night’s keys start and blank, and ask before finishing', async ({ hub }) => {
  const game = await hub.create(FRONTIER, 'A Night', 'one-night');
  const page = await game.join('tablet', 'adjudicator');
  await whenShown(page, 'Start', 'PageDown');
  await whenShown(page, 'Finish', 'b');
  await press(page, 'f');
  await whenShown(page, 'Count the provinces', 'ArrowRight');
  await press(page, 'PageDown');
  await expectState(game, { blanked: true, status: 'finished' });
});

test('Lakkar’s keys pause, resume, settle a petition and end a scene', async ({ hub }) => {
  const game = await seriesInOrder(hub);
  const scene = { type: 'call', mode: 'dramatic', cast: ['ann', 'bo'], place: 'The vault' };
  await game.send({ ...scene, player: 'ann', petitioner: 'ann', granter: 'bo' });
  const page = await game.join('tablet', 'adjudicator');
  await whenShown(page, 'Granted', 'k');
  await whenShown(page, 'Resume', 'PageDown');
  await press(page, 'Shift+K');
  await expect(button(page, 'Resume')).toBeHidden();
  await inspect(page, 'lakkar');
  await press(page, 'PageUp');
  await expect(page.getByText('Bo refuses Ann').first()).toBeVisible();
  await game.send({ ...scene, player: 'bo' });
  await expect(button(page, 'Refused')).toBeHidden();
  await whenShown(page, 'End the scene', 'e');
  await expectState(game, { caller: 'cy' });
});
