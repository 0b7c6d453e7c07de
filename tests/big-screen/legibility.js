/** The kiosk through a whole ten-player demo, at 1080p: node tests/big-screen/legibility.js [PACE] [FOLDER] */
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { Hub, launchOptions } from '../browser/hub.js';
import { legibility } from '../browser/legibility.js';

const [pace = '1200', folder] = process.argv.slice(2);
const LOOKED_EVERY = 500;
const PICTURED_EVERY = 60;
const LEAST_SHARE = 0.85;
const LEAST_TEXT = 32;

const browser = await chromium.launch(launchOptions);
const hub = new Hub(browser);
const looks = [];
const began = performance.now();
try {
  await hub.start(['demo', '--pace', pace, '--public-url', '192.168.8.2']);
  const game = await hub.firstGame();
  const kiosk = await game.open('projector', 'kiosk');
  while ((await game.state()).status !== 'finished') {
    looks.push({ ...(await legibility(kiosk)), isClose: await kiosk.locator('.closeUp').isVisible() });
    if (folder && looks.length % PICTURED_EVERY === 0)
      await kiosk.screenshot({ path: `${folder}/${looks.length}.png` });
    await sleep(LOOKED_EVERY);
  }
} finally {
  await hub.close();
  await browser.close();
}

const shareOf = (test) => looks.filter(test).length / looks.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const inSight = shareOf(({ isMapInSight }) => isMapInSight);
const [{ size, text }] = looks.map(({ smallest }) => smallest).sort((a, b) => a.size - b.size);
console.table({
  minutes: Number(((performance.now() - began) / 60_000).toFixed(1)),
  looks: looks.length,
  'the map is in sight': percent(inSight),
  'none of it is covered': percent(shareOf(({ uncovered }) => uncovered === 1)),
  'it has closed in': percent(shareOf(({ isClose }) => isClose)),
  'smallest text': `${size} px: ${text}`,
});
for (const error of hub.errors) console.error(error);
process.exitCode = inSight >= LEAST_SHARE && size >= LEAST_TEXT && hub.errors.length === 0 ? 0 : 1;
