import { writeFileSync } from 'node:fs';
import { test } from '@playwright/test';
import { Hub } from '../browser/hub.js';
import { expect, expectState, grid, place } from '../browser/setup.js';
import { scan } from '../browser/scan.js';
import { firefox, webkit } from './drivers.js';
import { startProxy } from './proxy.js';

/** The middle of the enabled button whose name matches. It runs in the page. */
function find(pattern) {
  const nameOf = (it) => it.getAttribute('aria-label') ?? it.textContent.trim();
  const buttons = [...document.querySelectorAll('button:enabled, [role=button]')];
  const target = buttons.find((it) => new RegExp(pattern).test(nameOf(it)));
  target?.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = target?.getBoundingClientRect() ?? {};
  return target ? { x: Math.round(x + width / 2), y: Math.round(y + height / 2) } : null;
}

function deviceOn({ send }) {
  const run = (code, ...args) => send('ExecuteScript', { script: `return (${code})(...arguments)`, args });
  const until = async (code, ...args) => {
    let found;
    await expect(async () => expect((found = await run(code, ...args)), `${code} ${args}`).toBeTruthy()).toPass();
    return found;
  };
  return {
    run,
    until,
    open: (url) => send('Navigate', { url }),
    resize: (width, height) => send('SetWindowRect', { width, height }),
    connected: () => until(() => Boolean(document.querySelector('[data-hub=found]') && document.querySelector('main'))),
    shows: (text) => until((text) => document.body.textContent.replace(/\s+/g, ' ').includes(text), text),
    async tap(pattern) {
      let spot;
      // Not while the page is still laying itself out.
      await expect(async () => expect((spot = await until(find, pattern))).toEqual(await run(find, pattern))).toPass();
      const move = { type: 'pointerMove', ...spot };
      const actions = [move, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
      // A tap on the same spot any sooner would be the second of a double.
      actions.push({ type: 'pause', duration: 500 });
      await send('PerformActions', { actions: [{ type: 'pointer', id: 'finger', actions }] });
    },
    scan: () => scan({ evaluate() {}, screenshot: async () => Buffer.from(await send('TakeScreenshot'), 'base64') }),
    async picture(name) {
      const picture = await send('TakeScreenshot', { full: false });
      writeFileSync(test.info().outputPath(`${name}.png`), picture, 'base64');
    },
  };
}

async function playAzad(hub, device) {
  const game = await hub.create(grid({}, ['Red', 'Blue']));
  await game.send({ type: 'start' }, place('red', 'a', { infantry: 40, cavalry: 10, artillery: 10 }));
  await device.resize(500, 900);
  await device.open(`${hub.origin}/join#${(await game.card('red')).code}`);
  await device.tap('^Join on this device');
  await device.connected();

  await game.send({ type: 'propose', player: 'blue' });
  await device.until(() => Boolean(document.querySelector('[role=timer]')));
  await device.tap('^Veto');
  await expectState(game, { rules: [{ status: 'vetoed' }] });

  // A label is on http, and puts its territory in the hand of whoever holds it.
  await device.open(`${hub.origin}/at/${game.id}/1`);
  await device.until(() => location.protocol === 'https:' && location.pathname.startsWith('/play/'));
  await device.connected();
  for (const next of 'BCDH') {
    await device.tap(`^${next}: .*can move here`);
    await device.until(find, `^${next}: .*Red`);
    await expectState(game, { territories: { [next.toLowerCase()]: { holder: 'red' } } });
    await device.tap(`^${next}: `);
  }
  await device.picture('player');
  await device.tap('^L: ');
  await device.tap('^Declare battle');
  await expectState(game, { status: 'finished', winners: ['red'] });

  await device.open(`${hub.secureOrigin}/watch/${game.id}`);
  await device.connected();
  await device.shows('Red wins');
  await device.picture('spectator');
}

async function openEveryGamesScreens(hub, device) {
  await device.resize(1280, 860);
  await device.open(`${hub.secureOrigin}/join#${hub.organiserCode}`);
  await device.tap('^Join on this device');
  await device.shows('Codes to hand out');
  await device.picture('organiser');
  for (const [ruleset, size] of Object.entries({ mornington: 3, rhetoric: 3, 'one-night': 2, lakkar: 3 })) {
    const players = ['Damson', 'Quince', 'Medlar'].slice(0, size).map((name) => ({ name }));
    const { id } = await hub.api('/games', { ruleset, private: false, setup: { players } });
    await device.open(
      (await hub.api(`/passes?game=${id}`)).find(({ grant }) => grant.seat).link.replace('127.0.0.1', 'hub.hall.test'),
    );
    await device.tap('^Join on this device');
    await device.connected();
    for (const screen of ['play', 'console', 'kiosk']) {
      await device.open(`${hub.secureOrigin}/${screen}/${id}`);
      await device.connected();
      if (screen === 'kiosk') await expect.poll(device.scan).toBe(`${hub.origin}/watch/${id}`);
      await device.picture(`${ruleset}-${screen}`);
    }
  }
}

for (const [name, launch] of Object.entries({ WebKit: webkit, Firefox: firefox })) {
  for (const refusesSockets of [false, true]) {
    test(`${name} plays from joining to the end over https, ${refusesSockets ? 'refused' : 'with'} a socket`, async () => {
      const hub = new Hub();
      await hub.start();
      let browser;
      try {
        const { port, seen } = await startProxy(hub, refusesSockets);
        browser = await launch(port);
        const device = deviceOn(browser);
        await playAzad(hub, device)
          .then(() => openEveryGamesScreens(hub, device))
          .finally(() => device.picture('last'));
        const hasPolled = await device.run(() => performance.getEntries().some(({ name }) => name.includes('/feed')));
        expect([hasPolled, seen.refusedSockets > 0]).toEqual([refusesSockets, refusesSockets]);
        expect(seen.inClear.length).toBeGreaterThan(0);
        expect(seen.inClear.filter(({ method, authorization }) => method !== 'GET' || authorization)).toEqual([]);
      } finally {
        await browser?.stop();
        await hub.close();
      }
    });
  }
}
