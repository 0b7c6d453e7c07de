/** Films the kiosk of a running demo, with img2webp: node tests/big-screen/record.js [FILE.webp] */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Hub, launchOptions } from '../browser/hub.js';

const file = process.argv[2] ?? 'docs/pictures/kiosk.webp';
const SIZE = { viewport: { width: 960, height: 540 } };
const MOST_BYTES = 2_500_000;
/** In milliseconds. */
const LEAST_DELAY = 80;
const LAST_DELAY = 2400;
const MOST_TAKES = 12;
const PATIENCE = { timeout: 180_000 };

const folder = mkdtempSync(join(tmpdir(), 'film-'));
const frames = [];

/** Keeps what the screen draws while `action` runs. */
async function film(kiosk, action) {
  const devtools = await kiosk.context().newCDPSession(kiosk);
  const take = [];
  devtools.on('Page.screencastFrame', ({ data, sessionId, metadata }) => {
    take.push({ data, at: Math.round(metadata.timestamp * 1000) });
    devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
  });
  await devtools.send('Page.startScreencast', { format: 'png' });
  await action();
  await devtools.detach();
  const end = Date.now();
  // Of frames that come close together the last is kept, since it may be the one that stays.
  const slotOf = (frame) => frame && Math.floor(frame.at / LEAST_DELAY);
  const kept = take.filter((frame, index) => slotOf(frame) !== slotOf(take[index + 1]));
  for (const [index, frame] of kept.entries()) {
    const path = join(folder, `${frames.length}.png`);
    writeFileSync(path, frame.data, 'base64');
    const slots = (slotOf(kept[index + 1]) ?? Math.ceil(end / LEAST_DELAY)) - slotOf(frame);
    frames.push(['-d', String(Math.max(1, slots) * LEAST_DELAY), path]);
  }
}

/** The bots may cut in on a scene. Then `action` gives false, and it is filmed again. */
async function filmWhole(kiosk, prepare, action) {
  const before = frames.length;
  for (let isWhole = false, takes = 0; !isWhole; takes++) {
    if (takes === MOST_TAKES) throw new Error(`The bots spoiled ${MOST_TAKES} takes of a scene.`);
    frames.length = before;
    await prepare();
    await film(kiosk, async () => (isWhole = await action()));
  }
}

async function direct(game) {
  const kiosk = await game.open(SIZE, 'kiosk');
  const scene = (name) => kiosk.getByRole('region', { name });
  const commentary = kiosk.locator('.voice:not(.isCovered)');
  const floorIsUp = () => commentary.waitFor(PATIENCE);
  const lasts = (locator, millis) => kiosk.waitForTimeout(millis).then(() => locator.isVisible());
  while ((await game.hub.api(`/games/${game.id}`)).seq < 90) await kiosk.waitForTimeout(1000);

  await filmWhole(kiosk, floorIsUp, () => lasts(commentary, 3000));
  const battle = scene(/^The battle for/);
  await filmWhole(
    kiosk,
    () => floorIsUp().then(() => battle.waitFor(PATIENCE)),
    async () => (await lasts(battle, 4500)) && battle.locator('.lost').first().isVisible(),
  );

  // The bots' own vetoes are too far apart for a short film.
  const rule = { name: 'The Marmalade Doctrine', text: 'No orange may retreat while the band is playing.' };
  async function propose() {
    await floorIsUp();
    await kiosk.waitForTimeout(1000);
    const { standings, rules } = await game.state();
    const player = standings.find((id) => !rules.some((rule) => rule.player === id && rule.status === 'open'));
    await game.send({ type: 'propose', player, ...rule, overrule: true });
    await scene(rule.name)
      .waitFor({ timeout: 2000 })
      .catch(() => undefined);
  }
  await filmWhole(kiosk, propose, async () => {
    if (!(await lasts(scene(rule.name), 2200))) return false;
    const { standings, rules } = await game.state();
    const { number, status, player } = rules.findLast(({ name }) => name === rule.name);
    if (status !== 'open') return false;
    await game.send({ type: 'veto', player: standings.find((id) => id !== player), rule: number, overrule: true });
    return lasts(kiosk.getByText('Veto!', { exact: true }), 1700);
  });

  await kiosk.goto(`${kiosk.url()}?view=race`);
  await kiosk.locator('.race').waitFor();
  await film(kiosk, () => kiosk.waitForTimeout(2600));
  // A screencast lags on a busy machine, and may stop short of the whole chart.
  const path = join(folder, 'last.png');
  await kiosk.screenshot({ path, animations: 'disabled' });
  frames.push(['-d', String(LAST_DELAY), path]);
}

const browser = await chromium.launch(launchOptions);
const hub = new Hub(browser);
try {
  await hub.start(['demo', '--pace', '900']);
  await direct(await hub.firstGame());
  if (hub.errors.length > 0) throw new AggregateError(hub.errors, 'The kiosk failed.');
  execFileSync('img2webp', ['-loop', '0', '-kmax', '0', '-lossy', '-q', '72', '-m', '2', ...frames.flat(), '-o', file]);
} finally {
  await hub.close();
  await browser.close();
  rmSync(folder, { recursive: true });
}
const { size } = statSync(file);
console.log(`${file}: ${frames.length} frames, ${size} bytes`);
if (size > MOST_BYTES) throw new Error(`The film is over ${MOST_BYTES} bytes. Run this again for a quieter stretch.`);
