/** Nim has rules and no screens. The example hub has one line that registers it. */
import { dirname, join } from 'node:path';
import { binary } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, quick, test } from './setup.js';

const feed = (page) => page.getByRole('list', { name: 'The feed' });

test('a new game gets pages, the feed, undo, redaction and export', quick(), async ({ hub }) => {
  await hub.kill();
  hub.program = join(dirname(binary), 'examples/nim');
  await hub.start();
  const game = await hub.create({ players: [{ name: 'North' }, { name: 'South' }] }, 'A game of Nim', 'nim');
  const [phone, tablet] = [await game.join('phone', 'p1'), await game.join('tablet', 'adjudicator')];
  const watching = [await game.open('phone', 'watch'), await game.open('projector', 'kiosk')];
  await inspect(phone, 'nim-play');

  await button(phone, 'Take 2').click();
  for (const [number, page] of watching.entries()) {
    await expect(page.getByRole('heading', { name: 'A game of Nim' })).toBeVisible();
    await expect(feed(page)).toContainText('North takes 2.');
    await expect(page.getByRole('region', { name: 'The game' })).toContainText(/Counters\s*10\s*To play\s*South/);
    await expect(page.getByRole('button')).toHaveCount(0);
    await inspect(page, `nim-watch-${number}`);
  }

  await button(tablet, 'Undo').click();
  await button(tablet, 'Undo it').click();
  await expectState(game, { counters: 12, to_play: 'North' });

  await game.send({ type: 'take', player: 'p1', count: 3 }, { type: 'redact', text: 'South' });
  const exported = await hub.api(`/games/${game.id}/export`);
  expect(exported.entries.map(({ command }) => command.type)).toEqual(['take', 'undo', 'take', 'redact']);
  expect(JSON.stringify(exported)).not.toContain('South');
  await hub.api('/import', { ...exported, game: { ...exported.game, id: 'copy' } });
  expect((await hub.api('/games/copy')).state.counters).toBe(9);
});
