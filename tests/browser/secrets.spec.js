import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { doubleTap } from './double-tap.js';
import { Game, Hub } from './hub.js';
import { inspect } from './inspect.js';
import { record } from './recorder.js';
import { button, expect, quick, started, test } from './setup.js';

const players = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => ({ id: name.toLowerCase(), name }));

test('the organiser chooses a stick with a hurried double tap, and stops using it once it is lost', async ({ hub }) => {
  const root = mkdtempSync(join(tmpdir(), 'sticks-'));
  for (const folder of ['proc', 'media/a', 'media/b', 'dev/disk/by-label'])
    mkdirSync(join(root, folder), { recursive: true });
  symlinkSync('../../sda1', join(root, 'dev/disk/by-label/CON\\x20OPS'));
  const theirs = '/dev/sdb1 /media/b vfat rw 0 0\n';
  writeFileSync(join(root, 'proc/mounts'), `/dev/sda1 /media/a vfat rw 0 0\n${theirs}`);
  await hub.kill();
  process.env.ADJUDICATOR_STICKS_ROOT = root;
  await hub.start().finally(() => delete process.env.ADJUDICATOR_STICKS_ROOT);

  const organiser = await hub.join('phone', hub.organiserCode);
  await organiser.getByRole('link', { name: 'This hub' }).click();
  const stick = organiser.getByRole('listitem').filter({ hasText: 'CON OPS' });
  await doubleTap(button(stick, 'Use it'));
  await expect(button(stick, 'Stop using it')).toBeEnabled();
  await expect(organiser.getByText(/^Saved in .*media.a/)).toBeVisible();
  await inspect(organiser, 'sticks');

  writeFileSync(join(root, 'proc/mounts'), theirs);
  await organiser.reload();
  await expect(stick).toContainText('not plugged in');
  await button(stick, 'Stop using it').click();
  await expect(stick).toBeHidden();
  rmSync(root, { recursive: true });
});

test(
  'a count without one ballot shows scaled sums, and the log offers no undo of it',
  quick('lakkar'),
  async ({ hub }) => {
    const game = await hub.create({ players }, 'A series', 'lakkar');
    for (const type of ['start', 'open-vote']) await game.send({ type });
    for (const [player, ranking] of [
      ['ann', 'di bo cy'],
      ['bo', 'ann di cy'],
      ['cy', 'bo di ann'],
      [undefined, 'ann di bo cy'],
    ]) {
      await game.send({ type: 'vote', player, ranking: ranking.split(' ') });
    }
    const moderator = await game.join('phone', 'adjudicator');
    await moderator.getByText('Somebody is holding things up').click();
    await button(moderator, 'Go on without them').click();
    await button(moderator, 'Go on').click();
    await expect(moderator.getByRole('row', { name: /Cy/ })).toContainText('13.33');
    await inspect(moderator, 'scaled-count');
    await button(moderator, 'Table').click();
    await button(moderator, 'Log').click();
    await expect(moderator.getByRole('dialog')).toContainText('The bennies go to');
    await expect(moderator.getByRole('button', { name: /^Undo entry/ })).toHaveCount(0);
  },
);

for (const [ruleset, secret] of [
  ['lakkar', { type: 'note', note: 'Bo is the mole' }],
  ['rhetoric', { type: 'pen', player: 'ann', pairs: [{ face: 'swan', back: 'anon' }] }],
]) {
  test(`a game of ${ruleset} that was exported in play says why it cannot go on`, async ({ hub, browser }) => {
    const game = await hub.create({ players }, 'A copy', ruleset);
    for (const command of [secret, { type: 'start' }]) await game.send(command);
    const laptop = new Hub(browser);
    try {
      await laptop.start();
      await laptop.api('/import', await hub.api(`/games/${game.id}/export`));
      for (const [size, who] of [
        ['phone', 'ann'],
        ['tablet', 'adjudicator'],
      ]) {
        const page = await new Game(laptop, game.id).join(size, who);
        await expect(page.getByText('so it cannot go on')).toBeVisible();
        await inspect(page, `${ruleset}-copy-${size}`);
      }
    } finally {
      await laptop.close();
    }
  });
}

test(
  'somebody who listens to the Wi-Fi sees a spectator’s page, but no code or token',
  quick('mornington'),
  async ({ hub }) => {
    const [recording, game] = [await record(hub), await started(hub)];
    const { code } = await game.card('red');
    const phone = await game.join('phone', 'red');
    await game.open('phone', 'watch');
    const [, token] = (await phone.evaluate(() => Object.values(localStorage).join())).match(/"token":"(.+?)"/);
    expect(recording.apiInClear()).toContain('The Test Match');
    expect([code, token].filter((secret) => recording.all().includes(secret))).toEqual([]);
  },
);
