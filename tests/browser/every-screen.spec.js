/** A short visit to every screen of every game, just after its start. */
import { inspect } from './inspect.js';
import { expect, quick, RULESETS, test } from './setup.js';
import { weighSpectatorPage } from './weigh.js';

const PHONE = { width: 390, height: 760 };
const TABLET = { width: 1180, height: 820 };
const PLAYERS = ['Empress Clementine', 'Baron Russet', 'Count Damson'].map((name) => ({ name }));

async function visit(page, viewport, path) {
  await page.setViewportSize(viewport);
  await page.goto(new URL(path, page.url()).href);
  await expect(page.locator('main').first()).toContainText(/\w/);
  await inspect(page, path.split('/')[1]);
}

for (const ruleset of RULESETS) {
  test(`axe finds no serious fault on any screen of ${ruleset}`, quick(ruleset), async ({ hub }) => {
    const organiser = await hub.join('tablet', hub.organiserCode);
    await organiser.getByRole('combobox', { name: 'Game' }).selectOption(ruleset);
    await expect(organiser.getByRole('button', { name: 'Make the game' })).toBeVisible();
    await inspect(organiser, 'new-game');

    const setup = { players: PLAYERS.slice(0, ruleset === 'one-night' ? 2 : 3) };
    await hub.api('/games', { ruleset, title: 'Heat 1', private: false, setup });
    const game = await hub.firstGame();
    await game.send({ type: 'start' });
    await organiser.goto(`${hub.secureOrigin}/organiser#${game.id}`);
    await organiser.reload();
    await expect(organiser.getByRole('heading', { name: 'Heat 1' })).toBeVisible();
    await inspect(organiser, 'organiser');
    for (const screen of ['console', 'clerk', 'commentary', 'kiosk', 'overlay', 'replay'])
      await visit(organiser, screen === 'clerk' ? PHONE : TABLET, `/${screen}/${game.id}`);

    await inspect(await game.join('phone', 'p1'), 'play');
    const spectator = await weighSpectatorPage(game, ruleset);
    await inspect(spectator, 'watch');
    for (const path of [`/crowd/${game.id}`, `/at/${game.id}/1`, `/rules/${ruleset}`])
      await visit(spectator, PHONE, path);
  });
}

test('axe finds no serious fault on any screen that belongs to no game', quick(), async ({ hub }) => {
  const organiser = await hub.join('tablet', hub.organiserCode);
  for (const path of ['/', '/join', '/event', '/bench', '/screen']) await visit(organiser, TABLET, path);
});
