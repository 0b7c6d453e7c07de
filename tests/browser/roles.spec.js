import { doubleTap } from './double-tap.js';
import { connected, joinOn, sizes, territory } from './hub.js';
import { inspect } from './inspect.js';
import { scan } from './scan.js';
import { button, expect, expectState, quick, started, test } from './setup.js';

const IPHONE = {
  ...sizes.phone,
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) Version/18.1 Mobile/15E148 Safari/604.1',
};

/** As Safari is under a certificate that it was warned of: no socket, and no vibration. */
async function iPhone(hub, address) {
  const page = await hub.open(IPHONE);
  await page.addInitScript(() => {
    delete Navigator.prototype.vibrate;
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url.replace('/live', '/refused'));
      }
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) {
      window.hasChimed = true;
      start.apply(this, when);
    };
  });
  await page.goto(address);
  return page;
}

test('a typed http address leads to https before a code is sent, and later leads back to the role', async ({ hub }) => {
  const game = await started(hub);
  const phone = await hub.open('phone');
  const inClear = [];
  phone.on('request', (request) => request.url().startsWith('http:') && inClear.push(request));
  await phone.goto(`${hub.origin}/join#${(await game.card('red')).code}`);
  await phone.waitForURL(/^https:.*#/);
  await connected(await joinOn(phone));
  for (const path of [`/play/${game.id}`, `/at/${game.id}/4`, '/']) {
    await phone.goto(hub.origin + path);
    await phone.waitForURL(hub.secureOrigin + path);
  }
  await expect(phone.getByRole('link', { name: 'Return as Player' })).toBeVisible();
  expect(inClear.filter((request) => request.method() !== 'GET' || request.headers().authorization)).toEqual([]);

  const spectator = await hub.open('phone', `/at/${game.id}/4`);
  await connected(spectator);
  expect(spectator.url()).toBe(`${hub.origin}/at/${game.id}/4`);
});

test('a phone that joined over http plays on there', async ({ hub }) => {
  const game = await started(hub);
  const pass = await hub.api('/join', { code: (await game.card('red')).code });
  const phone = await hub.open('phone', '/');
  await phone.evaluate((pass) => localStorage.setItem('passes', JSON.stringify([pass])), pass);
  await phone.goto(`${hub.origin}/play/${game.id}`);
  await connected(phone);
  for (const label of 'AB') await territory(phone, label).tap();
  await expectState(game, { territories: { b: { holder: 'red' } } });
  expect(await phone.evaluate(() => isSecureContext)).toBe(false);
});

test(
  'an iPhone is told to use Safari, plays with no socket, outlasts a restart, and is alerted',
  quick('mornington'),
  async ({ hub }) => {
    const game = await started(hub);
    const { code } = await game.card('red');
    const phone = await iPhone(hub, `${hub.secureOrigin}/join#${code}`);
    await expect(phone.getByText('Join in Safari.')).toBeVisible();
    await inspect(phone, 'iphone-join');
    await connected(await joinOn(phone));
    for (const label of 'AB') await territory(phone, label).tap();
    await expect(territory(phone, 'B')).toHaveAccessibleName(/Red/);

    await hub.kill();
    await expect(phone.getByText('Lost the hub')).toBeVisible();
    await hub.start();
    await connected(phone);
    await game.send({ type: 'propose', player: 'blue' });
    await expect(phone.getByRole('timer')).toBeVisible();

    const flashed = phone.locator('[data-attention]').waitFor();
    await hub.api('/takeovers', { code, device: 'somebody else’s phone' });
    await flashed;
    expect(await phone.evaluate(() => window.hasChimed)).toBe(true);
    await hub.api(`/passes/${(await game.card('red')).number}`, undefined, 'DELETE');
    await expect(phone.getByText('This screen takes a code')).toBeVisible();
  },
);

test('a player whose turn comes is alerted on a phone that cannot vibrate', async ({ hub }) => {
  const players = ['Fool', 'Monk', 'Spy'].map((name) => ({ name }));
  for (const game of [
    await hub.create({ players }, 'A Court', 'rhetoric'),
    await hub.create({ players: players.slice(1) }, 'A Night', 'one-night'),
  ]) {
    if ((await game.state()).south) await game.send({ type: 'start' });
    const { code } = (await hub.api(`/passes?game=${game.id}`)).find(({ grant }) => grant.seat);
    const phone = await iPhone(hub, `${hub.secureOrigin}/join#${code}`);
    await Promise.all([phone.locator('[data-attention]').waitFor(), joinOn(phone)]);
  }
});

test('a screen with a role keeps the phone awake, and takes the lock again when it is lost', async ({ hub }) => {
  const game = await started(hub);
  const phone = await game.join('phone', 'red');
  await phone.addInitScript(() => {
    window.locks = [];
    WakeLock.prototype.request = async (type) => window.locks[window.locks.push({ type, released: false }) - 1];
  });
  await phone.reload();
  await expect.poll(() => phone.evaluate(() => window.locks)).toEqual([{ type: 'screen', released: false }]);
  await phone.evaluate(() => {
    window.locks[0].released = true;
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await territory(phone, 'A').tap();
  expect(await phone.evaluate(() => window.locks.length)).toBe(2);
});

test('a browser that cannot store anything takes no code, and a second tab signs nobody out', async ({ hub }) => {
  const game = await started(hub);
  const link = `${hub.secureOrigin}/join#${(await game.card('red')).code}`;
  const forgetful = await hub.open('phone');
  await forgetful.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await forgetful.goto(link);
  await expect(forgetful.getByText('your code has not been used')).toBeVisible();
  await expect(forgetful.getByRole('button')).toHaveCount(0);
  await inspect(forgetful, 'forgetful');

  const first = await joinOn(await hub.open('phone', link));
  const second = await first.context().newPage();
  await second.goto(link);
  await connected(await joinOn(second));
  await button(first, 'Propose').tap();
  for (const tab of [first, second]) await expect(tab.getByRole('timer')).toBeVisible();
});

test('scanning a taken code asks for it, and the first device or the Adjudicator answers', async ({ hub }) => {
  const game = await started(hub);
  const [first, adjudicator] = [await game.join('phone', 'red'), await game.join('tablet', 'adjudicator')];
  async function ask() {
    const page = await hub.open('phone', `${hub.secureOrigin}/join#${(await game.card('red')).code}`);
    await button(page, 'Join on this device').tap();
    await expect(page.getByText('Waiting to be let in')).toBeVisible();
    return [page, await page.getByRole('status').textContent()];
  }

  const [second, mark] = await ask();
  await inspect(second, 'asking');
  await expect(first.getByText('Another device asks for your place')).toBeVisible();
  await inspect(first, 'asked');
  await adjudicator.getByText('A device asks to be Red').tap();
  await expect(adjudicator.getByText(mark, { exact: true })).toBeVisible();
  await inspect(adjudicator, 'asked-console');
  await doubleTap(button(adjudicator, 'Let it in'));
  await second.waitForURL(`**/play/${game.id}`);
  await expect(first.getByText('moved to another device')).toBeVisible();

  const [onlooker] = await ask();
  await second.getByText('Another device asks for your place').tap();
  await inspect(second, 'asked-open');
  await button(second, 'Refuse').tap();
  await expect(onlooker.getByText('The answer was no.')).toBeVisible();
  await button(second, 'Propose').tap();
  await expectState(game, { rules: [{ player: 'red' }] });
});

test('the organiser is offered a spare key, and it replaces their lost phone', async ({ hub }) => {
  await started(hub);
  const lost = await hub.join('phone', hub.organiserCode);
  await expect(button(lost, 'Make a spare key')).toBeVisible();
  await inspect(lost, 'offered');
  await button(lost, 'Make a spare key').tap();
  const key = new URL(await scan(lost.getByRole('img', { name: /^QR code/ }))).hash.slice(1);
  await expect(lost.getByText(key, { exact: true })).toBeVisible();
  await inspect(lost, 'spare-key');
  await button(lost, 'I have written it down').tap();
  await expect(lost.getByText('If this device is lost')).toBeHidden();

  const borrowed = await hub.open('phone', '/organiser');
  await borrowed.getByText('Has the organiser’s phone been lost?').tap();
  await borrowed.getByLabel('Your code').fill(key.toLowerCase().replaceAll('-', ' '));
  await inspect(borrowed, 'typed');
  await button(borrowed, 'Join on this device').tap();
  await borrowed.getByRole('link', { name: 'This hub' }).tap();
  await button(borrowed, /Code 1 · in use/).tap();
  await button(borrowed, 'Revoke').tap();
  await expect(lost.getByText('Take your place')).toBeVisible();
});
