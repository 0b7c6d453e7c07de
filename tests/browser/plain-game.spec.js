/** A game with no screens of its own. The hub runs Azad, and each page is told that it is another ruleset. */
import { connected, joinOn } from './hall.js';
import { inspect } from './inspect.js';
import { button, expect, started, test } from './scene.js';

function disguiseGame() {
  const parse = JSON.parse;
  JSON.parse = (...given) => {
    const view = parse(...given);
    if (!view?.ruleset || !view.state) return view;
    const { blanked, comments, undo } = view.state;
    const moves = [{ label: 'Make a rule', command: { type: 'propose' } }];
    const piles = [{ stones_left: 7, is_open: true }];
    return { ...view, ruleset: 'pebbles', state: { blanked, comments, undo, piles, moves } };
  };
}

async function open(hall, size, address) {
  const page = await hall.open(size);
  await page.addInitScript(disguiseGame);
  await page.goto(address);
  return page;
}

async function join(game, size, who) {
  const page = await joinOn(
    await open(game.hall, size, `${game.hall.secureOrigin}/join#${(await game.card(who)).code}`),
  );
  await connected(page);
  return page;
}

async function expectPlainPage(page, name) {
  await expect(page.getByRole('heading', { name: 'A game of pebbles' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'The game' })).toContainText(/Piles\s*Stones left\s*7\s*Is open\s*yes/);
  await expect(page.getByRole('list', { name: 'The feed' })).toContainText('A cautious start.');
  await expect(page.getByRole('button')).toHaveCount(0);
  await inspect(page, name);
}

test('spectators see its title, state and feed, and no buttons', async ({ hall }) => {
  const game = await started(hall, undefined, 'A game of pebbles');
  await game.send({ type: 'comment', text: 'A cautious start.' });
  await expectPlainPage(await open(hall, 'projector', `${hall.origin}/kiosk/${game.id}`), 'plain-kiosk');

  // A private game gets the same page from the hub as a ruleset that has no light page.
  await hall.api(`/games/${game.id}/privacy`, { private: true }, 'PUT');
  const phone = await join(game, 'phone', 'red');
  await phone.goto(`${hall.secureOrigin}/watch/${game.id}`);
  await expectPlainPage(phone, 'plain-watch');
});

test('a player makes one of its moves, and the Adjudicator undoes it', async ({ hall }) => {
  const game = await started(hall);
  const [phone, tablet] = [await join(game, 'phone', 'red'), await join(game, 'tablet', 'adjudicator')];
  await inspect(phone, 'plain-play');
  await button(phone, 'Make a rule').click();
  await expect.poll(async () => (await game.state()).rules).toMatchObject([{ player: 'red' }]);
  await expect(tablet.getByRole('list', { name: 'The feed' })).toContainText('Red');
  await button(tablet, 'Undo').click();
  await button(tablet, 'Undo it').click();
  await expect.poll(async () => (await game.state()).rules).toEqual([]);
});
