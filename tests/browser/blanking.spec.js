import { sizes } from './hub.js';
import { inspect } from './inspect.js';
import { expect, grid, RULESETS, test } from './setup.js';

const SMALL = { viewport: { width: 480, height: 360 } };
const HOUR = 3_600_000;

for (const ruleset of RULESETS) {
  test(`every public page of ${ruleset} goes dark at a blanking, and comes back`, async ({ hub }) => {
    const game = await hub.demo(ruleset, HOUR);
    const [{ id, title }] = (await hub.api('/games')).games;
    const addresses = ['watch', 'crowd', 'kiosk', 'overlay'].map((screen) => `/${screen}/${id}`);
    // These are the same for every game, or are Azad's alone.
    if (ruleset === 'mornington') addresses.push(`/at/${id}/1`, '/', '/event');
    const pages = [await hub.open(SMALL)];
    while (pages.length < addresses.length) pages.push(await pages[0].context().newPage());
    for (const [place, page] of pages.entries()) {
      if (place > 0) page.on('pageerror', (error) => hub.errors.push(error));
      await page.goto(hub.origin + addresses[place]);
    }
    const curtain = (page) => page.getByText('The Adjudicator is deliberating');
    const expectGame = async () => {
      for (const page of pages) {
        await expect(curtain(page)).toHaveCount(0);
        await expect(page.locator('main').first()).toContainText(/\w/);
      }
    };
    const expectCurtain = async () => {
      for (const page of pages) {
        await expect(curtain(page)).toBeAttached();
        expect(await page.content()).not.toContain(title);
      }
    };

    await expectGame();
    await game.send({ type: 'blank', blanked: true }, { type: 'comment', text: 'Said in the dark.' });
    await expectCurtain();
    // A page that is opened now has never had the game.
    await pages[0].reload();
    await expectCurtain();
    await game.send({ type: 'blank', blanked: false });
    await expectGame();
    await expect(pages[0]).toHaveTitle(title);
  });
}

test('giving out the buttons keeps a private game off the board, until the organiser puts it there', async ({
  hub,
}) => {
  await hub.api('/games', { ruleset: 'mornington', title: 'Behind doors', private: true, setup: grid() });
  const organiser = await hub.join(sizes.phone, hub.organiserCode);
  await organiser.getByLabel('Button 1 belongs to').selectOption('Blue');
  await expect.poll(async () => (await hub.api('/devices')).buttons[0].seat).toBe('blue');
  await expect(organiser.getByText('This game is private, so the')).toBeVisible();
  expect(await hub.api('/devices')).toMatchObject({ show_private: false });
  await inspect(organiser, 'kept-off');

  await organiser.getByLabel('Show this private game on the board').tap();
  await expect(organiser.getByText(/shows this game/)).toBeVisible();
  await organiser.getByLabel('Button 2 belongs to').selectOption('Red');
  await expect.poll(async () => (await hub.api('/devices')).buttons[1].seat).toBe('red');
  expect(await hub.api('/devices')).toMatchObject({ show_private: true });
});
