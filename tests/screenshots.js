/** Takes the pictures in docs/ from running demos: node tests/screenshots.js [FOLDER] */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { draw, stroke } from './browser/finger.js';
import { draftBox } from './browser/rhetoric.js';
import { Hub, launchOptions, sizes, territory } from './browser/hub.js';

const folder = process.argv[2] ?? 'docs/pictures';
const browser = await chromium.launch(launchOptions);
const WIFI = { name: 'Azad', password: 'aubergine' };
const sharp = { ...sizes.phone, deviceScaleFactor: 1.5 };

async function shoot(page, name) {
  await page.waitForTimeout(900);
  await page.screenshot({ path: `${folder}/${name}.png`, animations: 'disabled' });
}

async function mornington(game) {
  await new Promise((resolve) => setTimeout(resolve, 45_000));
  const kiosk = await game.open('projector', 'kiosk');
  await kiosk
    .locator('main:has(.crown):has(.burst):has(.voice:not(.isCovered) p:not(.news))')
    .waitFor({ timeout: 180_000 });
  await kiosk.screenshot({ path: `${folder}/kiosk.png`, animations: 'disabled' });
  // With a console open and the game paused, the bots keep still.
  const adjudicator = await game.join('tablet', 'adjudicator');
  await game.send({ type: 'pause' });
  for (const { number, status } of (await game.state()).rules)
    if (status === 'open') await game.send({ type: 'adopt', rule: number });
  await adjudicator.waitForTimeout(5000);
  const { standings, players, legal, floor } = await game.state();
  const armyOf = (id) => Object.keys(legal[id].from).find((at) => legal[id].from[at].takes.cavalry > 1);
  const vetoer = standings.find((id) => players[id].peppers > 0 && armyOf(id));
  const phone = await game.join(sharp, vetoer);
  const watcher = await game.open(sharp, 'watch');

  await territory(phone, floor.territories.find(({ id }) => id === armyOf(vetoer)).label).tap();
  await game.send({ type: 'resume' });
  await shoot(watcher, 'spectator');

  const rule = { name: 'The Marmalade Doctrine', text: 'No orange may retreat while the band is playing.' };
  await game.send({ type: 'propose', player: standings.find((id) => id !== vetoer), ...rule, overrule: true });
  await Promise.all([shoot(adjudicator, 'console'), shoot(phone, 'player')]);
  await game.send({
    type: 'veto',
    player: vetoer,
    rule: (await game.state()).rules.findLast(({ name }) => name === rule.name).number,
    overrule: true,
  });
  await shoot(kiosk, 'veto');
  await afterwards(game);
}

/** A replay beside two parts of the chronicle, joined by ImageMagick. */
async function afterwards({ hub, id }) {
  const { marks } = await hub.api(`/games/${id}/replay`);
  const narrow = { viewport: { width: 640, height: 800 } };
  const chronicle = `/api/games/${id}/chronicle.html`;
  const views = [
    ['laptop', `/replay/${id}#${marks[marks.length >> 1].seq}`],
    [narrow, `${chronicle}#race`],
    [narrow, `${chronicle}#part-1`],
  ];
  const parts = views.map((_, index) => hub.file(`${index}.png`));
  for (const [index, [size, address]] of views.entries()) {
    const page = await hub.open(size, address);
    await page.waitForTimeout(3000);
    await page.screenshot({ path: parts[index] });
  }
  execFileSync('convert', [...parts, '+append', '-resize', '75%', `${folder}/afterwards.png`]);
}

/** The programme, the big screen and a phone, after a demo's first heat. */
async function weekend() {
  const hub = new Hub(browser);
  try {
    await hub.start(['demo', '--event', '--pace', '700']);
    const organiser = await hub.join('laptop', (await hub.api('/passes', { role: 'organiser' })).code);
    const screen = await hub.open({ viewport: { width: 1422, height: 800 } }, '/screen');
    const { person } = (await hub.api('/weekend')).bookings[2].players[0];
    const { code } = (await hub.api('/weekend/passes')).find(({ grant }) => grant.seat === String(person));
    const phone = await hub.join({ ...sizes.phone, viewport: { width: 390, height: 800 } }, code);
    await screen.getByText('From Heat 1').waitFor({ timeout: 300_000 });
    await organiser.getByRole('region', { name: 'Now and next' }).evaluate((it) => it.scrollIntoView());
    const parts = [organiser, screen, phone].map((page, index) => [page, hub.file(`${index}.png`)]);
    for (const [page, path] of parts) await page.screenshot({ path });
    execFileSync('convert', [...parts.map(([, path]) => path), '+append', '-resize', '60%', `${folder}/weekend.png`]);
  } finally {
    await hub.close();
  }
}

async function rhetoric(game) {
  const kiosk = await game.open('projector', 'kiosk');
  const isWorthSeeing = ({ scene, board, temper, players }) =>
    scene > 1 &&
    temper === 'pleased' &&
    Object.values(board).filter(Boolean).length > 4 &&
    players.p1.endings.length > 0;
  let seen;
  while (!isWorthSeeing((seen = await game.state()))) await kiosk.waitForTimeout(50);
  // Bots leave the seats that have phones.
  const [phone] = await Promise.all(Object.keys((await game.state()).players).map((id) => game.join(sharp, id)));
  await kiosk.waitForTimeout(1000);
  await shoot(kiosk, 'rhetoric-kiosk');
  await draftBox(phone).fill(`Let lesser lords lament their lack of ${seen.players.p1.endings[0].word}`);
  await phone.getByText('It scans').scrollIntoViewIfNeeded();
  await phone.evaluate(() => window.scrollBy(0, 140));
  await shoot(phone, 'rhetoric-player');
}

async function floorEditor() {
  const hub = new Hub(browser);
  try {
    await hub.start();
    const brief = { players: 5, room: { length: 12, width: 9 }, pattern: 'voronoi', seed: 3 };
    const { layout } = await hub.api('/plan?ruleset=mornington', brief);
    const [first, second] = layout.territories.filter(({ home, plant }) => !home && !plant);
    [first.plant, second.terrain] = [true, { name: 'The Cake' }];
    await hub.api('/floors/hall', { ruleset: 'mornington', name: 'The Orchard Room', layout }, 'PUT');
    const page = await hub.join('laptop', hub.organiserCode);
    await page.goto(`${hub.secureOrigin}/floors#hall`);
    await territory(page, 'C4').click();
    await page.getByRole('list', { name: 'Warnings' }).waitFor();
    await shoot(page, 'floor-editor');
  } finally {
    await hub.close();
  }
}

/** Three clerks' phones, part of the way through the recorded game. */
async function entry() {
  const { setup, moves } = JSON.parse(readFileSync('tests/fixtures/ten-bots.json', 'utf8'));
  const hub = new Hub(browser);
  const views = [
    ['holders', 20, (clerk) => draw(clerk, ['C6', 'C7', 'D6', 'D5'])],
    [
      'holders',
      57,
      async (clerk) => {
        for (const label of ['D4', 'E5']) await territory(clerk, label).tap();
      },
    ],
    ['units', 28, (clerk) => stroke(clerk, ['F4', 'E4'])],
  ];
  const parts = views.map((_, index) => hub.file(`${index}.png`));
  try {
    await hub.start();
    for (const [index, [tracking, played, act]] of views.entries()) {
      const game = await hub.create(setup);
      await game.send({ type: 'start' }, ...moves.slice(0, played), { type: 'configure', options: { tracking } });
      const clerk = await game.join(sharp, 'clerk');
      await act(clerk);
      await clerk.waitForTimeout(900);
      await clerk.screenshot({ path: parts[index] });
    }
    execFileSync('convert', [...parts, '-border', '8x0', '+append', '-resize', '70%', `${folder}/entry.png`]);
  } finally {
    await hub.close();
  }
}

async function guide() {
  const hub = new Hub(browser);
  try {
    await hub.serveWith('--appliance', '--public-url', '192.168.8.2');
    await shoot(await hub.open('laptop', `/screen#${hub.organiserCode}`), 'claim');
    const page = await hub.join('laptop', hub.organiserCode);
    await page.goto(`${hub.secureOrigin}/plan`);
    await page.getByText('70 apples').waitFor();
    await shoot(page, 'plan');
    await hub.api('/network/wifi', WIFI, 'PUT');
    await hub.create({ players: ['Empress Clementine', 'Baron Russet', 'Count Damson'].map((name) => ({ name })) });
    await page.goto(`${hub.secureOrigin}/organiser#checks`);
    await page.setViewportSize({ width: 1280, height: 900 });
    await shoot(page, 'checks');
  } finally {
    await hub.close();
  }
}

for (const [ruleset, picture] of Object.entries({ mornington, rhetoric })) {
  const hub = new Hub(browser);
  try {
    await hub.start(['demo', '--game', ruleset, '--pace', '500']);
    await picture(await hub.firstGame());
  } finally {
    await hub.close();
  }
  if (hub.errors.length > 0) throw new AggregateError(hub.errors, 'A screen failed.');
}
await floorEditor();
await entry();
await guide();
await weekend();
await browser.close();
