import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { launchOptions } from '../browser/hub.js';
import { inspect } from '../browser/inspect.js';
import { button, started } from '../browser/setup.js';
import { FIRMWARE, test } from './pad-link.js';
import { ID, ROLL } from './pico.js';
import { expect, seeDice, seeWords } from './setup.js';

test.use({ launchOptions });

const RED = { id: 'red', name: 'Red' };
/** Another program, which only an erasure can take away. */
const usedFlash = () => Buffer.alloc(128 << 10);
const targets = async ({ hub }) => (await hub.api('/pads/flashing')).targets;
const flash = ({ hub, socket }, order) => hub.api('/pads/flashing', { socket: socket.name, ...order });

async function openPanel({ hub }, browser, size) {
  hub.browser = browser;
  const page = await hub.join(size, hub.organiserCode);
  await page.getByRole('link', { name: 'This hub' }).click();
  return [page, page.getByRole('region', { name: 'Flash a dice pad' })];
}

test('a new Pico is flashed only when asked, and what was written boots', { tag: '@quick' }, async ({ link, pico }) => {
  const flashed = link.socket.holdBootLoader(usedFlash());
  await expect.poll(() => existsSync(link.socket.drive)).toBe(true);
  const untouched = readFileSync(link.socket.drive);
  expect(await targets(link)).toEqual([{ socket: link.socket.name, pad: null, has_roll: false }]);
  await expect(flash(link, { socket: '../../dev/sda' })).rejects.toThrow('stale');
  await expect(flash(link, { pad: ID })).rejects.toThrow('stale');
  const body = JSON.stringify({ socket: link.socket.name });
  expect((await fetch(`${link.hub.ownOrigin}/api/pads/flashing`, { method: 'POST', body })).status).toBe(401);
  expect(readFileSync(link.socket.drive)).toEqual(untouched);

  const doubleTap = await Promise.allSettled([flash(link), flash(link)]);
  expect(doubleTap.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  pico.flash = await flashed;
  pico.powerOn();
  await link.plugIn();
});

test('the page warns of a roll, restarts the pad in its boot loader, and it rolls for its player again', async ({
  link,
  pico,
  browser,
}) => {
  const game = await started(link.hub);
  await link.seat(RED);
  const [page, panel] = await openPanel(link, browser, 'phone');
  await button(panel, 'Flash Red’s pad').click();
  await expect(button(page, 'Flash now')).toBeVisible();
  await game.send({ type: 'call', player: 'red', count: 2, sides: 6 });
  await expect(page.getByRole('dialog')).toContainText('It has a roll to make now');
  await expect(flash(link, { pad: ID })).rejects.toThrow('pad-has-roll');
  await inspect(page, 'pad-flash-question');

  const restarted = new Promise((resolve) => (pico.onBootLoader = resolve));
  await button(page, 'Interrupt the roll and flash').click();
  await restarted;
  await link.cable.pull();
  await expect(panel).toContainText('Leave it plugged in');
  pico.flash = await link.socket.holdBootLoader(usedFlash());
  await expect(panel.getByRole('status')).toContainText('Flashed');
  pico.powerOn();
  await link.plugIn(link.ports[1]);
  await link.expectPad({ seat: 'red', faults: [] });
  await expect(panel).toContainText('Ready');
  await inspect(page, 'pad-flashed');

  expect((await game.state()).calls).toEqual([]);
  await game.send({ type: 'call', player: 'red', count: 1, sides: 6 });
  await seeWords(pico, 'Red', 'Slap for d6');
  const faces = await seeDice(pico, 'Roll', () => pico.press(ROLL));
  expect(await link.rolls(game)).toEqual([faces]);
});

test('a pad that ignores the request goes on working, and the page asks for BOOTSEL', async ({
  link,
  pico,
  browser,
}) => {
  pico.powerOn();
  await link.plugIn();
  pico.usb.setBaudRate = () => {};
  const [page, panel] = await openPanel(link, browser, 'laptop');
  await button(panel, /^Flash Spare pad/).click();
  await button(page, 'Flash now').click();
  await expect(panel.getByRole('status')).toContainText('nothing was written. Plug it in with its BOOTSEL button held');
  await link.expectPad({ state: 'ready' });

  await link.cable.pull();
  const flashed = link.socket.holdBootLoader(usedFlash());
  await expect(panel).toContainText('USB socket 1-1.3');
  await inspect(page, 'pico-awaiting-firmware');
  await button(panel, 'Flash Pico awaiting firmware').click();
  await button(page, 'Flash now').click();
  await flashed;
  await expect(panel.getByRole('status')).toContainText('Flashed');
});

test('with damaged firmware, no pad is restarted', async ({ link, pico }) => {
  writeFileSync(link.firmware, readFileSync(FIRMWARE).subarray(0, -512));
  pico.powerOn();
  await link.plugIn();
  expect((await link.hub.api('/pads/flashing')).fault).toContain('not a whole UF2 file');
  await expect(flash(link, { pad: ID })).rejects.toThrow('no-firmware');
  await link.expectPad({ state: 'ready' });
});
