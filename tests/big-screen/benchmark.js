/** The kiosk through one long, fast game, with its CPU throttled: node tests/big-screen/benchmark.js [MINUTES] */
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { Hub, launchOptions } from '../browser/hub.js';
import { playBusily } from './busy-game.js';

const minutes = Number(process.argv[2] ?? 10);
if (!(minutes > 0)) throw new Error(`The length is a number of minutes, and not "${process.argv[2]}".`);
const SAMPLES = 10;
const THROTTLE = 4;
const LEAST_FPS = 30;
/** Between the second fifth of the run, by when the code is compiled, and the last. */
const MOST_GROWTH = 0.15;

function countFrames() {
  window.frames_ = [];
  const count = (time) => {
    window.frames_.push(time);
    requestAnimationFrame(count);
  };
  requestAnimationFrame(count);
}

async function sample(kiosk, devtools) {
  await kiosk.evaluate(() => (window.frames_ = []));
  await sleep((minutes * 60_000) / SAMPLES);
  const frames = await kiosk.evaluate(() => window.frames_.splice(0));
  const gaps = frames.slice(1).map((time, index) => time - frames[index]);
  await devtools.send('HeapProfiler.collectGarbage');
  const [{ usedSize }, { nodes, jsEventListeners }] = await Promise.all(
    ['Runtime.getHeapUsage', 'Memory.getDOMCounters'].map((method) => devtools.send(method)),
  );
  return {
    fps: Math.round((1000 * gaps.length) / (frames.at(-1) - frames[0])),
    'p95 frame, ms': Math.round(gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.95)]),
    'heap, KB': Math.round(usedSize / 1024),
    nodes,
    listeners: jsEventListeners,
    load: Number(loadavg()[0].toFixed(1)),
  };
}

const browser = await chromium.launch(launchOptions);
const hub = new Hub(browser);
const stop = new AbortController();
const rows = [];
try {
  await hub.start();
  const game = await hub.create({
    players: Array.from({ length: 10 }, (_, seat) => ({ name: `Emperor ${seat + 1}` })),
  });
  const kiosk = await game.open('projector', 'kiosk');
  const devtools = await kiosk.context().newCDPSession(kiosk);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  await kiosk.evaluate(countFrames);
  const measure = async () => {
    while (rows.length < SAMPLES) {
      rows.push({ ...(await sample(kiosk, devtools)), entries: (await hub.api(`/games/${game.id}`)).seq });
      console.error(`Sample ${rows.length} of ${SAMPLES}`);
    }
    stop.abort();
  };
  await Promise.all([playBusily(game, stop.signal), measure()]);
} finally {
  stop.abort();
  await hub.close();
  await browser.close();
}

console.table(rows);
const mean = (key, from) => (rows[from][key] + rows[from + 1][key]) / 2;
const faults = [
  ...hub.errors.map(String),
  ...(rows.some(({ fps }) => !(fps >= LEAST_FPS)) ? [`It fell below ${LEAST_FPS} frames a second.`] : []),
  ...['heap, KB', 'nodes']
    .filter((key) => mean(key, SAMPLES - 2) > mean(key, 2) * (1 + MOST_GROWTH))
    .map((key) => `"${key}" grew by more than ${MOST_GROWTH * 100}%.`),
];
console.log(faults.join('\n') || `Memory is flat, and every sample has ${LEAST_FPS} frames a second.`);
process.exitCode = faults.length > 0 ? 1 : 0;
