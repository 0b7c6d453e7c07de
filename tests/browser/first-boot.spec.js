import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connected, territory } from './hub.js';
import { inspect, pictureOnDemand } from './inspect.js';
import { scan } from './scan.js';
import { button, expect, paste, quick, started, tapEach, test } from './setup.js';

const FRUITS = ['Damson', 'Russet', 'Quince', 'Medlar', 'Pomelo', 'Loquat', 'Citron', 'Mirabelle', 'Sloe', 'Yuzu'];
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function bootAsAppliance(hub) {
  await hub.kill();
  await hub.serveWith('--appliance');
}

test('from first boot to the first move takes ten players eleven taps', quick('mornington'), async ({ hub }) => {
  await bootAsAppliance(hub);
  const hdmi = await hub.open('projector', `/screen#${readFileSync(hub.file('claim.code'), 'utf8')}`);
  const claim = await scan(hdmi.getByRole('img', { name: 'Scan to claim this hub' }));
  await inspect(hdmi, 'unclaimed');

  // The browser does the counting. Following a scanned code and choosing Paste are a tap each.
  let taps = 2;
  const phone = await hub.open('phone');
  await phone.context().exposeFunction('countTap', () => taps++);
  await phone.context().addInitScript(() => addEventListener('pointerdown', () => window.countTap(), true));
  await phone.goto(claim);
  await expect(phone.getByText('This hub has no organiser yet.')).toBeVisible();
  await inspect(phone, 'claim');
  await button(phone, 'Join on this device').tap();
  const roster = phone.getByLabel('Players 2 to 16');
  await roster.tap();
  await expect(hdmi.getByText('The players are gathering.')).toBeVisible();
  await paste(roster, ['Name\tGrapes', ...FRUITS.map((fruit, seat) => `Count ${fruit}\t${seat % 3}`)].join('\r\n'));
  await expect(roster).toHaveValue(/Count Yuzu/);
  await button(phone, 'Make the game').tap();
  await Promise.all([phone.waitForEvent('download'), button(phone, 'Download everything as one PDF').tap()]);

  const [adjudicator] = await Promise.all([phone.context().waitForEvent('page'), link(phone, 'Console').tap()]);
  await connected(adjudicator);
  await button(adjudicator, 'Start').tap();
  const game = await hub.firstGame();
  await expect.poll(() => game.commands()).toContain('start');
  const { floor, players } = await game.state();
  const next = floor.borders.find((ends) => ends.includes(players.p1.home)).find((id) => id !== players.p1.home);
  const { label } = floor.territories.find(({ id }) => id === next);
  await tapEach(adjudicator, 'Map', /^Enter for Count Damson/);
  await territory(adjudicator, label).tap();

  await expect(territory(adjudicator, label)).toHaveAccessibleName(/Count Damson/);
  await expect(hdmi.frameLocator('iframe').locator('main')).toContainText('Count Yuzu');
  expect(await game.commands()).toContain('claim');
  expect(Object.keys(players)).toHaveLength(10);
  expect(taps).toBe(11);
});

test('the Wi-Fi that the organiser names is the first code on every big screen', async ({ hub }) => {
  await bootAsAppliance(hub);
  const organiser = await hub.join('phone', hub.organiserCode);
  await link(organiser, 'This hub').tap();
  await organiser.getByLabel('Network name').fill('Azad Hall');
  await organiser.getByLabel('Password').fill('fig');
  await button(organiser, 'Show its code').tap();
  await expect(organiser.getByText('A Wi-Fi password has 8 to 63 characters')).toBeVisible();
  await organiser.getByLabel('Password').fill('pomegranate');
  await button(organiser, 'Show its code').tap();
  await button(organiser, 'Start a hotspot').tap();
  await button(organiser, 'Start it').tap();
  await expect(button(organiser, 'End the hotspot')).toBeVisible();
  await expect(organiser.getByRole('link', { name: /^https:\/\/10\.42\.0\.1:\d+\/join#/ })).toBeVisible();
  await inspect(organiser, 'this-hub');

  const screen = await hub.open('projector', '/screen');
  expect(await scan(screen.getByRole('img', { name: 'Scan to open this hub' }))).toBe(hub.origin);
  await inspect(screen, 'waiting');
  const players = FRUITS.slice(0, 5).map((fruit) => ({ name: `Count ${fruit}` }));
  for (const game of [await started(hub), await hub.create({ players }, 'A Court', 'rhetoric')]) {
    await screen.goto(`${hub.origin}/kiosk/${game.id}`);
    for (const size of [
      { width: 1024, height: 768 },
      { width: 1920, height: 1080 },
    ]) {
      await screen.setViewportSize(size);
      const [wifi, scores] = ['join the Wi-Fi', 'follow the game'].map((name) => screen.getByRole('img', { name }));
      expect(await scan(wifi)).toBe('WIFI:T:WPA;S:Azad Hall;P:pomegranate;;');
      expect(await scan(scores)).toBe(`${hub.origin}/watch/${game.id}`);
      await pictureOnDemand(screen, `${game.id}-${size.width}`);
    }
  }

  await button(organiser, 'Shut down').tap();
  await button(organiser, 'Shut down now').tap();
  await expect(organiser.getByText('Shutting down…')).toBeVisible();
  expect(readFileSync(hub.file('systemctl'), 'utf8')).toContain('poweroff');
  await hub.kill('SIGTERM');
  await expect(organiser.getByText('The hub has stopped')).toBeVisible();
});

/** A slow network, on which an answer comes just after the page has asked again. */
async function answerLate(page, url) {
  let release = () => {};
  await page.route(url, async (route) => {
    if (route.request().method() !== 'GET') return route.continue();
    release();
    await new Promise((resolve) => setTimeout((release = resolve), 600));
    await route.continue();
  });
}

test('the checks give out the buttons as they are pressed, and say what to do about a stuck one', async ({ hub }) => {
  const game = await started(hub);
  const organiser = await hub.join('laptop', hub.organiserCode);
  const edge = (pin, low, at = 0) => ({ pin, low, after_us: at });
  const press = (pin) => hub.api('/bench', { edges: [edge(pin, true), edge(pin, false, 50_000)] });
  await answerLate(organiser, '**/api/devices');
  await link(organiser, 'Checks').click();
  await button(organiser, 'Give out by pressing').click();
  for (const [name, ...pins] of [
    ['Red', 13],
    ['Blue', 13, 5],
    ['Gold', 26],
  ]) {
    await expect(organiser.getByText(`Press the button for ${name} now`)).toBeVisible();
    for (const pin of pins) await press(pin);
  }
  await expect(button(organiser, 'Give out by pressing')).toBeVisible();
  const { buttons, game: bound } = await hub.api('/devices');
  const given = Object.fromEntries(buttons.filter(({ seat }) => seat).map(({ pin, seat }) => [seat, pin]));
  expect([bound, given]).toEqual([game.id, { red: 13, blue: 5, gold: 26 }]);
  await expect(organiser.getByText('Works', { exact: true })).toHaveCount(3);
  await button(organiser, 'Light lamp 12').click();
  await expect.poll(async () => (await hub.api('/devices')).buttons[11].lit).toBe(true);

  await hub.api('/bench', { edges: [edge(6, true)] });
  await hub.api('/hub/clock', { now: '2020-01-01T00:00:00Z' }, 'PUT');
  await expect(organiser.getByText('move its wire')).toBeVisible();
  await inspect(organiser, 'checks');
  await organiser.setViewportSize({ width: 390, height: 760 });
  await inspect(organiser, 'checks-phone');
  await button(organiser, 'Set it from this device').click();
  await expect(organiser.getByText('this device disagrees')).toBeHidden();
  await link(organiser, 'This hub').click();
  await expect(organiser.getByRole('link', { name: /Stuck down: 2/ })).toBeVisible();
});

test('a hub with a damaged database says so on its screen, and is restored from the organiser’s phone', async ({
  hub,
}) => {
  const organiser = await hub.join('phone', hub.organiserCode);
  await started(hub);
  await hub.api('/backups', {});
  await expect(organiser.getByRole('heading', { name: 'Organiser' })).toBeVisible();
  await hub.kill();
  rmSync(hub.file('adjudicator.sqlite-wal'));
  writeFileSync(hub.file('adjudicator.sqlite'), 'Not a database. '.repeat(512));
  await hub.serveWith('--appliance');

  const hdmi = await hub.open('projector', '/screen');
  await expect(hdmi.getByText('database is damaged')).toBeVisible();
  await organiser.reload();
  await expect(button(organiser, 'Go on from the snapshot')).toBeVisible();
  await inspect(organiser, 'rescue');
  await button(organiser, 'Go on from the snapshot').tap();
  await expect(organiser.getByRole('heading', { name: 'The Test Match' })).toBeVisible();
  await expect(hdmi.frameLocator('iframe').locator('main')).toContainText('The Test Match');
});
