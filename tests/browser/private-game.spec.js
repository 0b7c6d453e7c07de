import { series } from './lakkar.js';
import { connected, Game, joinOn } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, grid, test } from './setup.js';

const link = (page, name) => page.getByRole('link', { name, exact: true });

test('a private game is on the front page of its own devices, and each of its links works there', async ({ hub }) => {
  const game = await series(hub);
  const { id } = await hub.api('/games', {
    ruleset: 'mornington',
    title: 'Behind doors',
    private: true,
    setup: grid(),
  });
  await game.send({ type: 'start', theme: 'Going Native' });
  const moderator = await game.join('laptop', 'adjudicator');
  const phone = await game.join({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true }, 'ann');
  await phone.goto(`${hub.secureOrigin}/join#${(await new Game(hub, id).card('red')).code}`);
  await joinOn(phone);

  await test.step('a player types the plain address on the second evening', async () => {
    await phone.goto(hub.origin);
    await expect(phone.getByRole('heading', { level: 2 })).toHaveText(['Behind doors', 'Tuesday’s series']);
    await inspect(phone, 'front-page');
    await link(phone, 'Results and chronicles').click();
    await expect(phone.getByRole('heading', { level: 3 })).toHaveText(['Behind doors', 'Tuesday’s series']);
    const download = phone.waitForEvent('download');
    await link(phone, 'Chronicle').last().click();
    expect((await download).suggestedFilename()).toBe(`${game.id}-chronicle.html`);
    await link(phone, 'The front page').click();
    await link(phone, 'Return as Player').last().click();
    await expect(button(phone, 'Pause')).toBeVisible();
    await phone.goto(`${hub.origin}/watch/${game.id}`);
    await expect(phone.getByText('Episode 1 · Going Native')).toBeVisible();
  });

  await test.step('the public screens open for the moderator, and are sent nothing of the moderator’s', async () => {
    const heard = [];
    moderator.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(payload)));
    for (const name of ['Replay', 'Watch', 'Big screen']) {
      await moderator.goto(hub.origin);
      await expect(moderator.getByRole('heading', { level: 2 })).toHaveText(['Tuesday’s series']);
      await link(moderator, name).click();
      await connected(moderator);
      await expect(moderator.getByRole('heading', { level: 1 })).toContainText('Tuesday’s series');
      if (name === 'Replay') continue;
      await game.send({ type: 'note', note: 'Bo is the mole' }, { type: 'name-ship', name });
      await expect(moderator.getByText(`The cell’s ship is the ${name}.`)).toBeVisible();
      await expect(moderator.getByRole('link', { name: /Join in/ })).toBeHidden();
      await expect(moderator.getByAltText('Scan to follow the game')).toBeHidden();
      await inspect(moderator, name);
    }
    expect(heard.join()).toContain('Big screen');
    expect(heard.join()).not.toMatch(/note_revisions|"undo"/);
  });

  await test.step('nobody else sees it, and neither does a player whose seat has changed hands', async () => {
    const stranger = await hub.open('phone', '/');
    await expect(stranger.getByText('No game is open to spectators.')).toBeVisible();
    await game.send({ type: 'hand-over', player: 'ann', name: 'Flo' });
    await phone.goto(hub.origin);
    await expect(phone.getByRole('heading', { level: 2 })).toHaveText(['Behind doors']);
    for (const page of [stranger, phone]) {
      await page.goto(`${hub.origin}/watch/${game.id}`);
      await expect(page.getByRole('heading', { name: 'This screen takes a code' })).toBeVisible();
    }
  });

  await test.step('closing a game clears a big screen that the moderator’s laptop drives', async () => {
    await hub.api(`/games/${game.id}/privacy`, { private: false }, 'PUT');
    await moderator.reload();
    await connected(moderator);
    await hub.api(`/games/${game.id}/privacy`, { private: true }, 'PUT');
    await expect(moderator.getByRole('heading', { name: 'This screen takes a code' })).toBeVisible();
  });
});
