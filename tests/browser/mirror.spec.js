import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { binary, connected } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, place, started, test as base } from './setup.js';

async function launch(program, words, stream, pattern) {
  const process = spawn(program, words);
  let printed = '';
  process[stream].on('data', (chunk) => (printed += chunk));
  while (!pattern.test(printed)) await once(process[stream], 'data');
  return [process, printed.match(pattern)[1]];
}

const test = base.extend({
  mirroring: async ({ hub }, use) => {
    const settings = ['--addr', '127.0.0.1', '--port', '-1', '--jetstream', '--store_dir', hub.file('nats')];
    const [relay, address] = await launch('nats-server', settings, 'stderr', /client connections on (\S+)\n/);
    const uplink = ['--uplink', `nats://${address}`];
    const [mirror, port] = await launch(binary, ['mirror', '--listen', '127.0.0.1:0', ...uplink], 'stdout', /:(\d+)\n/);
    await hub.kill();
    await hub.serveWith(...uplink);
    await use({ relay, origin: hub.origin.replace(/\d+$/, port) });
    for (const process of [relay, mirror]) process.kill('SIGKILL');
  },
});

test('a mirror serves the scores, the big screen and the crowd, and owns up when it is stale', async ({
  hub,
  mirroring,
}) => {
  const game = await started(hub);
  const phone = await hub.open('phone', mirroring.origin);
  await expect(phone.getByRole('heading', { name: 'The Test Match' })).toBeVisible();
  await inspect(phone, 'home');
  await phone.getByRole('link', { name: 'Watch' }).tap();
  const kiosk = await hub.open('projector', `${mirroring.origin}/kiosk/${game.id}`);
  const overlay = await hub.open('projector', `${mirroring.origin}/overlay/${game.id}`);
  for (const page of [phone, kiosk, overlay]) await page.locator('[data-hub="found"]').waitFor({ state: 'attached' });
  await game.send(place('red', 'b', { infantry: 2 }), { type: 'comment', text: 'Hello, world.' });
  for (const page of [phone, kiosk, overlay]) await expect(page.getByText('Hello, world.').first()).toBeVisible();
  await expect(kiosk.getByText(`${mirroring.origin.replace('http://', '')}/watch/${game.id}`)).toBeVisible();
  await inspect(kiosk, 'kiosk');
  await Promise.all([kiosk.close(), overlay.close()]);

  await phone.getByRole('link', { name: 'Join in' }).tap();
  await connected(phone);
  await button(phone, /Blue/).tap();
  await button(phone, 'Cheer for Blue').tap();
  await expect
    .poll(() => hub.api(`/games/${game.id}/show`))
    .toMatchObject({ cheers: { blue: 1 }, followers: { blue: 1 } });
  await expect(phone.getByText('Take part')).toHaveCount(0);
  await inspect(phone, 'crowd');

  mirroring.relay.kill('SIGSTOP');
  await game.send({ type: 'comment', text: 'Is anybody there?' });
  await phone.goto(`${mirroring.origin}/watch/${game.id}`);
  await expect(phone.getByText('No word from the hall')).toBeVisible();
  await inspect(phone, 'stale');
  mirroring.relay.kill('SIGCONT');
  await expect(phone.getByText('Is anybody there?').first()).toBeVisible();
  await expect(phone.getByText('No word from the hall')).toBeHidden();
});
