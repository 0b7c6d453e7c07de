import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import bundled from 'playwright-core/lib/utilsBundle';
import { inspect } from './inspect.js';
import { button, expect, started, test as base } from './setup.js';

const WebSocketServer = bundled.wsServer;
const hash = (text) => createHash('sha256').update(text).digest('base64');

/** As much of obs-websocket as the page needs. The hub's own tests have a stricter one. */
function serveObs(socket, obs) {
  const send = (op, d) => socket.send(JSON.stringify({ op, d }));
  send(0, { rpcVersion: 1, authentication: { salt: 'salt', challenge: 'challenge' } });
  socket.on('message', (text) => {
    const { op, d } = JSON.parse(text);
    if (op === 1) return d.authentication === hash(`${hash('xyzzysalt')}challenge`) ? send(2, {}) : socket.close(4009);
    if (d.requestType === 'SetCurrentProgramScene') obs.cuts.push(d.requestData.sceneName);
    const scenes = obs.scenes.map((sceneName) => ({ sceneName }));
    const responseData = { scenes, currentProgramSceneName: obs.cuts.at(-1) ?? 'Floor' };
    send(7, { ...d, requestStatus: { result: true, code: 100 }, responseData });
  });
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  obs: async ({}, use) => {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(server, 'listening');
    const obs = { port: server.address().port, scenes: ['<b>Interval</b>', 'Podium', 'Floor'], cuts: [] };
    server.on('connection', (socket) => serveObs(socket, obs));
    await use(obs);
    server.close();
  },
  // With no settings, Mosquitto listens on loopback only.
  // eslint-disable-next-line no-empty-pattern
  broker: async ({}, use) => {
    const spare = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(spare, 'listening');
    const { port } = spare.address();
    await new Promise((closed) => spare.close(closed));
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const broker = { port, log: '', process: spawn('mosquitto', ['-v', '-p', String(port)], { env }) };
    broker.process.stderr.on('data', (chunk) => (broker.log += chunk));
    await use(broker);
    broker.process.kill('SIGKILL');
  },
});

test('the organiser connects a broker and OBS, tries both, and ties a veto to a scene', async ({
  hub,
  obs,
  broker,
}) => {
  const game = await started(hub);
  const page = await hub.join('phone', hub.organiserCode);
  await page.getByRole('link', { name: 'Stage crew' }).click();
  const [lights, scenes] = ['MQTT', 'OBS'].map((name) => page.getByRole('region', { name }));
  await expect(lights.getByRole('status')).toHaveText('Not connected');
  await inspect(page, 'crew-empty');

  await lights.getByLabel('Address').fill(`http://127.0.0.1:${broker.port}`);
  await button(lights, 'Connect').click();
  await expect(page.getByText('The address should be like')).toBeVisible();
  await lights.getByLabel('Address').fill(`127.0.0.1:${broker.port}`);
  await button(lights, 'Connect').dblclick();
  await lights.getByLabel('Try a moment').selectOption('A battle');
  await button(lights, 'Send a test').click();
  await expect(lights).toContainText('Sent “battle” on adjudicator/test/moment');
  await expect.poll(() => broker.log).toContain("'adjudicator/test/moment'");
  await expect(lights.getByLabel('Take commands')).not.toBeChecked();
  await lights.getByLabel('Take commands').check();
  await expect(lights).toContainText('Taking commands');

  await scenes.getByLabel('Address').fill(`127.0.0.1:${obs.port}`);
  await scenes.getByLabel('Password').fill('wrong');
  await button(scenes, 'Connect').click();
  await expect(scenes.getByRole('status')).toHaveText('Not connected: OBS refuses the password');
  await scenes.getByLabel('Password').fill('xyzzy');
  await page.keyboard.press('Enter');
  for (const [moment, scene] of [
    ['A veto', 'Podium'],
    ['The screens are blanked', '<b>Interval</b>'],
  ]) {
    await scenes.getByLabel('At this moment').selectOption(moment);
    await scenes.getByLabel('Cut to').selectOption(scene);
    await button(scenes, 'Tie them').click();
    await expect(scenes.getByLabel(`${moment}: scene`)).toHaveValue(scene);
    await expect(scenes.getByLabel('Cut to')).toHaveValue('');
  }
  await scenes.getByLabel('A veto: how long').selectOption('for 2 seconds');
  await button(scenes, 'Test: A veto').click();
  await expect.poll(() => obs.cuts).toEqual(['Podium', 'Floor']);
  await game.send({ type: 'propose', player: 'red' }, { type: 'veto', player: 'blue' });
  await expect.poll(() => obs.cuts).toEqual(['Podium', 'Floor', 'Podium', 'Floor']);
  await inspect(page, 'crew-phone');

  await page.reload();
  await expect(scenes.getByLabel('Password')).toHaveAttribute('placeholder', 'Saved');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('xyzzy');
  await page.setViewportSize({ width: 1280, height: 800 });
  obs.scenes.shift();
  broker.process.kill('SIGKILL');
  await expect(scenes).toContainText('<b>Interval</b> (not in OBS)');
  await expect(lights).toContainText('Not connected: nothing is listening at that address');
  await inspect(page, 'crew-laptop');
  await button(scenes, 'Remove: The screens are blanked').click();
  await expect(scenes.getByRole('listitem')).toHaveCount(1);
});
