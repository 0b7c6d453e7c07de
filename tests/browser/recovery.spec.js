import { connected, sizes, territory } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, quick, started, test } from './setup.js';

const LOST = /^\s*Lost the hub/;

test('after kill -9 every open page says so, and then recovers unaided', async ({ hub }) => {
  const game = await started(hub);
  const [adjudicator, phone] = [await game.join('tablet', 'adjudicator'), await game.join('phone', 'red')];
  const [kiosk, spectator] = [await game.open('projector', 'kiosk'), await game.open('phone', 'watch')];
  const others = [
    await game.join('phone', 'clerk'),
    await game.join('phone', 'commentator'),
    await hub.join('laptop', hub.organiserCode),
  ];
  const pages = [adjudicator, phone, kiosk, spectator, ...others];
  await expect(others[2].getByText('Codes to hand out')).toBeVisible();
  for (const label of 'AB') await territory(phone, label).tap();
  await button(phone, 'Propose').tap();
  await expect(phone.getByRole('timer')).toBeVisible();
  for (const page of pages) await page.evaluate(() => (window.isSamePage = true));

  await hub.kill();
  for (const page of pages) await expect(page.getByText(LOST)).toBeVisible();
  await button(phone, 'Veto').tap();
  await expect(phone.getByText('Not sent')).toBeVisible();
  await hub.start();
  await game.send({ type: 'comment', text: 'And we are back.' });
  for (const page of pages) await expect(page.getByText(LOST)).toBeHidden();

  await expect(spectator.getByRole('list', { name: 'The feed' })).toContainText(
    /And we are back\..*Red takes B from A\./s,
  );
  await expect(kiosk.getByRole('timer')).toHaveAccessibleName('600 seconds to veto, waiting');
  await button(adjudicator, 'Count down').tap();
  await expect(kiosk.getByRole('timer')).toHaveAccessibleName(/veto$/);
  expect(await game.commands()).toEqual(['start', 'move', 'propose', 'interrupt', 'comment', 'release']);
  for (const page of pages) expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});

test('a page whose script is lost on the way says so, and then loads unaided', quick(), async ({ hub }) => {
  const organiser = await hub.join('phone', hub.organiserCode);
  const heading = organiser.getByRole('heading', { name: 'Organiser' });
  await expect(heading).toBeVisible();
  await organiser.route(/\/assets\/Organiser-.*js|\/api\/health/, (route) => route.abort());
  await organiser.reload();
  await expect(organiser.getByText(LOST)).toBeVisible();
  await organiser.unrouteAll();
  await expect(heading).toBeVisible();
});

test('a tap whose answer is lost is sent again, and acts once', quick('mornington'), async ({ hub }) => {
  const game = await started(hub);
  await game.send({ type: 'correct', player: 'red', grapes: 20 });
  const phone = await game.join('phone', 'red');
  const keys = [];
  await phone.route('**/commands', async (route) => {
    keys.push(route.request().headers()['idempotency-key']);
    if (keys.length > 1) return route.continue();
    await route.fetch({
      url: route
        .request()
        .url()
        .replace(/\/\/[^:]+/, '//127.0.0.1'),
    });
    return route.abort();
  });
  await territory(phone, 'A').tap();
  const answered = phone.waitForResponse('**/commands');
  await button(phone, 'Buy infantry for 3 grapes').tap();
  await answered;
  expect(keys).toEqual([keys[0], keys[0]]);
  expect((await game.state()).players.red.grapes).toBe(17);
});

test('a page that wakes from sleep drops its half-made move and writes nothing stale', async ({ hub }) => {
  const game = await started(hub);
  const phone = await game.join('phone', 'red');
  await territory(phone, 'A').tap();
  await expect(territory(phone, 'B')).toHaveAccessibleName(/can move here/);
  // A sleep is a leap of the clock in which no timer ran and nothing was heard. The tap lands before any timer can.
  await territory(phone, 'B').evaluate((target) => {
    const now = Date.now;
    Date.now = () => now() + 600_000;
    target.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await expect(phone.getByText('Not sent')).toBeVisible();
  await connected(phone);
  expect(await game.commands()).toEqual(['start']);

  await territory(phone, 'A').tap();
  await phone.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 600_000;
  });
  await expect(territory(phone, 'E')).not.toHaveAccessibleName(/can move here/);
  await connected(phone);
  for (const label of 'AE') await territory(phone, label).tap();
  await expectState(game, { territories: { b: { holder: null }, e: { holder: 'red' } } });
});

test('a phone that is offline lists what it has not sent, and learns the fate of each without playing it late', async ({
  hub,
}) => {
  const game = await started(hub);
  await game.send({ type: 'correct', player: 'red', grapes: 20 });
  const phone = await game.join('phone', 'red');
  // The first tap gets through, and then the Wi-Fi goes before its answer.
  let hasOneGone = false;
  await phone.route('**/commands', async (route) => {
    const isFirst = !hasOneGone;
    hasOneGone = true;
    if (isFirst)
      await route.fetch({
        url: route
          .request()
          .url()
          .replace(/\/\/[^:]+/, '//127.0.0.1'),
      });
    await route.abort();
  });
  await territory(phone, 'A').tap();
  await button(phone, 'Buy infantry for 3 grapes').tap();
  await button(phone, /^Buy cavalry/).tap();
  await expect(button(phone, 'Your taps: 2 sending…')).toBeVisible();
  await inspect(phone, 'sending');
  await button(phone, /^Your taps: .*unanswered/).tap();
  const taps = phone.getByRole('dialog', { name: 'Your taps' }).getByRole('listitem');
  await expect(taps).toHaveText([/infantry in A.*unanswered/s, /cavalry in A.*(unanswered|not played)/s]);

  await phone.unroute('**/commands');
  await expect(taps).toHaveText([/infantry.*played after all/s, /cavalry.*not played/s]);
  await inspect(phone, 'settled');
  expect(await game.commands()).toEqual(['start', 'correct', 'reinforce']);
  await button(phone, 'Understood').tap();
  await button(phone, 'Drop').tap();
  await expect(taps).toHaveCount(0);
  await phone.reload();
  await expect(phone.locator('[data-taps]')).toHaveAttribute('data-taps', '0');
});

test('a reload drops no tap that is still being sent, and a refusal is not wiped by the next good tap', async ({
  hub,
}) => {
  const game = await started(hub);
  const phone = await game.join('phone', 'red');
  await phone.route('**/commands', () => undefined);
  await territory(phone, 'A').tap();
  // Red has five grapes, which will not buy both.
  for (const name of [/^Buy infantry/, /^Buy cavalry/, 'Propose']) await button(phone, name).tap();
  await expect(button(phone, 'Your taps: 3 sending…')).toBeVisible();
  // However slow the machine, they are not too late.
  await phone.addInitScript(() => {
    if (location.protocol !== 'https:') return;
    const name = Object.keys(localStorage).find((key) => key.startsWith('outbox'));
    const fresh = { sendUntil: Date.now() + 600_000, decideBy: 600_000 };
    localStorage[name] = JSON.stringify(JSON.parse(localStorage[name]).map((tap) => ({ ...tap, ...fresh })));
  });
  await phone.goto('about:blank');
  await phone.unroute('**/commands');
  await phone.goBack();
  await expect.poll(() => game.commands()).toEqual(['start', 'reinforce', 'propose']);
  await button(phone, 'Your taps: 1 refused').tap();
  await expect(phone.getByRole('listitem').filter({ hasText: 'cavalry' })).toContainText(/refused: .*grapes/);
});

test('by the browser’s own clock, the second tap of a double is ignored and a later one is not', async ({
  hub,
  browser,
}) => {
  const game = await started(hub);
  const joined = await game.join('tablet', 'adjudicator');
  const storageState = await joined.context().storageState();
  const adjudicator = await browser.newPage({ ...sizes.tablet, ignoreHTTPSErrors: true, storageState });
  await adjudicator.goto(joined.url());
  await connected(adjudicator);
  await button(adjudicator, 'More').tap();
  const input = await adjudicator.context().newCDPSession(adjudicator);
  const { x, y, width, height } = await button(adjudicator, 'Blank').boundingBox();
  const began = Date.now() / 1000;
  async function tapAt(seconds) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const spot = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 };
      await input.send('Input.dispatchMouseEvent', { type, ...spot, timestamp: began + seconds });
    }
  }
  await tapAt(0);
  await expect(button(adjudicator, 'Unblank').first()).toBeVisible();
  await tapAt(0.2);
  await game.send({ type: 'comment', text: 'Still blank.' });
  await expect(adjudicator.locator('[data-taps]')).toHaveAttribute('data-taps', '0');
  expect((await game.state()).blanked).toBe(true);
  await tapAt(0.7);
  await expectState(game, { blanked: false });
  await adjudicator.close();
});
