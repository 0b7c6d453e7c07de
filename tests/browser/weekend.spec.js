/** A whole event, from the list of people to the published site. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { doubleTap } from './double-tap.js';
import { connected, Game, joinOn } from './hub.js';
import { inspect, pictureOnDemand } from './inspect.js';
import { codesIn, downloaded } from './printed.js';
import { button, expect, expectState, paste, quick, RULESETS, test } from './setup.js';

const TITLES = ['Empress', 'Baron', 'Admiral', 'Dame', 'Marshal', 'Abbess'];
const FRUITS = ['Clementine', 'Russet', 'Quince', 'Medlar', 'Damson'];
const NAMES = TITLES.flatMap((title) => FRUITS.map((fruit) => `${title} ${fruit}`));
const RESERVE = 'Sultana Sloe';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const sheet = (page) => page.getByRole('dialog');
const pick = (page, name) => sheet(page).getByRole('button', { name });
const listed = (page, title) => page.getByRole('listitem', { name: title, exact: true });
const booking = async (hub, title) => (await hub.api('/weekend')).bookings.find((it) => it.title === title);
const isAt = (page, screen, { id }) => page.waitForURL((url) => url.pathname === `/${screen}/${id}`);

/** The first button's pin goes low for a moment. */
const pressFirstButton = (hub) =>
  hub.api('/bench', { edges: [true, false].map((low, at) => ({ pin: 5, low, after_us: at * 80_000 })) });

async function saveSite(organiser) {
  await button(organiser, 'More').click();
  const [file] = await Promise.all([
    organiser.waitForEvent('download'),
    button(organiser, 'Download the site').click(),
  ]);
  const folder = test.info().outputPath('published');
  execFileSync('python3', ['-m', 'zipfile', '-e', await file.path(), folder]);
  return join(folder, 'site');
}

/** Only `phones` of the 30 have a browser, since each costs about a second of every change of game. */
async function runWeekend(hub, phones) {
  const organiser = await hub.join('laptop', hub.organiserCode);
  const [scans, prints] = [new Map(), []];
  organiser.on('download', (file) => prints.push(file.suggestedFilename()));

  async function scan(size, code) {
    const page = await hub.open(size);
    scans.set(page, 0);
    page.on('request', (request) => request.url().endsWith('/api/join') && scans.set(page, scans.get(page) + 1));
    await page.goto(code);
    return joinOn(page);
  }

  await test.step('the organiser lists 30 people, draws the heats and adds two games', async () => {
    await link(organiser, 'Event').click();
    await organiser.getByLabel('The event’s title').fill('The Orchard Weekend');
    await inspect(organiser, 'begin');
    await button(organiser, 'Begin the event').click();
    await paste(organiser.getByLabel('Players one to a line'), [`${NAMES[0]} (she/her)`, ...NAMES.slice(1)].join('\n'));
    await button(organiser, 'Add them to the list').click();
    await organiser.getByLabel('People may also sign up').check();
    await button(organiser, 'Check in everybody').click();
    await expect(organiser.getByText('30 of 30 checked in')).toBeVisible();
    await inspect(organiser, 'people');

    await button(organiser, 'Programme').click();
    await doubleTap(button(organiser, 'Draw the heats'));
    await button(organiser, 'Add a game').click();
    await organiser.getByLabel('Title').fill('The Fruit Quiz');
    await organiser.getByLabel('Time').fill('2027-08-14T10:00');
    await button(organiser, 'Add a 1st prize').click();
    await button(organiser, 'More: grapes').click({ clickCount: 3 });
    await inspect(organiser, 'booking');
    await button(organiser, 'Add it to the programme').click();
    await button(organiser, 'Add a game').click();
    await button(organiser, 'Other').click();
    await organiser.getByLabel('Title').fill('The Duel');
    await sheet(organiser).getByRole('combobox', { name: 'Game' }).selectOption('one-night');
    await organiser.getByLabel('Room').fill('The annexe');
    await sheet(organiser).getByLabel('Private').check();
    await button(organiser, 'Add it to the programme').click();
    await button(listed(organiser, 'Heat 2'), 'Change').click();
    await organiser.getByLabel('Time').fill('2027-08-14T15:30');
    await button(organiser, 'Save').click();
    await link(organiser, /^Floor and options for Mornington/).click();
    await organiser.getByLabel('Seconds to veto').fill('300');
    await inspect(organiser, 'event-setup');
    await button(organiser, 'Save for the event').click();
    await expect(listed(organiser, 'Heat 2')).toContainText('Sat 15:30');
  });

  const heats = await Promise.all([1, 2, 3].map((number) => booking(hub, `Heat ${number}`)));
  const [first, second, third] = heats.map(({ players }) => players.map(({ name }) => name));
  expect([...first, ...second, ...third].sort()).toEqual(NAMES.toSorted());
  expect([first.length, second.length, third.length]).toEqual([10, 10, 10]);
  const [champion, duellist, noShow, quizzer] = [first[0], first[1], second[0], third[0]];

  await button(organiser, 'Paper').click();
  const printed = async (sheet, pages) => codesIn(await downloaded(organiser, sheet), pages);
  const [poster, cards, officials] = [await printed(/^Poster/), await printed(/^Players/, 15), await printed(/^Offic/)];
  const [label] = await printed(/^Territory labels/);
  await inspect(organiser, 'paper');
  const [passes, { organising }] = [await hub.api('/weekend/passes'), await hub.api('/weekend')];
  const cardOf = (who) => passes.find(({ grant }) => (grant.seat ?? grant.role) === who).code;
  const codeOf = (name) => cardOf(String(organising.people.find((person) => person.name === name).id));
  const onPaper = (codes, code) => codes.find((link) => link.endsWith(`#${code}`));
  expect(NAMES.filter((name) => !onPaper(cards, codeOf(name)))).toEqual([]);

  const phoneOf = {};
  for (const name of [...new Set([champion, duellist, noShow, quizzer, ...NAMES])].slice(0, phones))
    phoneOf[name] = await scan('phone', onPaper(cards, codeOf(name)));
  const adjudicator = await scan('tablet', onPaper(officials, cardOf('adjudicator')));
  const [screen, overlay] = [await hub.open('projector', '/screen'), await hub.open('projector', '/overlay/now')];
  const spectator = await hub.open('phone', poster[0]);
  await expect(phoneOf[noShow].getByLabel('Your games')).toContainText(/Heat 2\s+Sat 15:30 · Main hall/);
  await inspect(phoneOf[noShow], 'me');

  await test.step('somebody signs up, and the quiz is played without the hub', async () => {
    const phone = (phoneOf[RESERVE] = await hub.open('phone', poster[0]));
    await inspect(spectator, 'waiting');
    await link(phone, 'Sign up to play').click();
    await phone.getByLabel('The name that the screens should show').fill(RESERVE);
    await phone.getByLabel('Pronouns').fill('they/them');
    await inspect(phone, 'sign-up');
    await button(phone, 'Sign up').tap();
    await expect(phone.getByText('You are on the list.')).toBeVisible();
    await button(organiser, /^People/).click();
    await button(organiser, 'Accept').click();
    await expect(phone.getByText('Nothing more is planned for you yet.')).toBeVisible();

    await button(organiser, 'Programme').click();
    await button(listed(organiser, 'The Fruit Quiz'), 'Results').click();
    await pick(organiser, quizzer).click();
    await inspect(organiser, 'results');
    await button(organiser, 'Save the results').click();
    await expect(phoneOf[quizzer].getByRole('img', { name: 'grapes +3' })).toBeVisible();
    await inspect(organiser, 'programme');
    await expect(screen.getByRole('region', { name: 'Next' })).toContainText('Heat 1');
    await inspect(screen, 'before');
  });

  /** The three taps from one game to the next one's first veto. Nobody else touches anything. */
  async function play(title, beforeStart) {
    await button(adjudicator, `Next game: ${title}`).tap();
    await expect.poll(async () => (await booking(hub, title)).game).toBeTruthy();
    const game = new Game(hub, (await booking(hub, title)).game);
    await isAt(adjudicator, 'console', game);
    await expect(screen.getByRole('region', { name: title })).toBeVisible();
    await beforeStart?.(game);
    const names = (await booking(hub, title)).players.map(({ name }) => name);
    await connected(adjudicator);
    await button(adjudicator, 'Start').tap();
    await button(adjudicator, `Propose: ${names[1]}`).tap();
    await expectState(game, { rules: [{ status: 'open' }] });
    await pressFirstButton(hub);
    await expectState(game, { rules: [{ vetoed_by: 'p1' }] });

    for (const phone of names.flatMap((name) => phoneOf[name] ?? [])) await isAt(phone, 'play', game);
    await Promise.all([isAt(spectator, 'watch', game), isAt(overlay, 'overlay', game)]);
    await expect(spectator.getByText(`${names[0]} vetoes rule 1.`).first()).toBeVisible();
    await expect(screen.locator('iframe')).toHaveAttribute('src', new RegExp(`^/kiosk/${game.id}`));
    return game;
  }
  const finish = (game) => game.send({ type: 'finish', winners: ['p1'] });

  await test.step('heat 1', async () => {
    const game = await play('Heat 1', async (game) => {
      await isAt(phoneOf[champion], 'play', game);
      await expect(phoneOf[champion].getByText('You are called.')).toBeVisible();
      await inspect(phoneOf[champion], 'called');
      await inspect(screen, 'walk-ons');
    });
    await game.send({ type: 'propose', player: 'p2' }, { type: 'veto', player: 'p3' });
    await finish(game);
    await expect(screen.getByRole('region', { name: 'The standings' })).toContainText(`${champion} 1st in Heat 1`);
    await expect(screen.getByRole('figure', { name: 'Best moments' })).toContainText('From Heat 1');
    await inspect(screen, 'between');
    await inspect(adjudicator, 'next-game');
    await pictureOnDemand(phoneOf[champion], 'after-own-game');
  });

  await test.step('heat 2 has a no-show, a game in another room and a power cut', async () => {
    const game = await play('Heat 2', async (game) => {
      await isAt(phoneOf[noShow], 'play', game);
      await button(listed(organiser, 'Heat 2'), `Replace ${noShow}`).click();
      await inspect(organiser, 'no-show');
      await pick(organiser, RESERVE).click();
      await expect(button(listed(organiser, 'Heat 2'), `Replace ${RESERVE}`)).toBeVisible();
      await phoneOf[noShow].waitForURL('**/me');
    });
    for (const name of [duellist, first[2]]) {
      await button(listed(organiser, 'The Duel'), 'Add a player').click();
      await pick(organiser, name).click();
    }
    await button(organiser, 'Next game: The Duel').click();
    await expect(link(organiser, 'Console of The Duel')).toBeVisible();
    const duel = new Game(hub, (await booking(hub, 'The Duel')).game);
    await isAt(phoneOf[duellist], 'play', duel);
    await connected(phoneOf[duellist]);
    await button(phoneOf[duellist], 'Start the game').tap();
    await expect.poll(() => duel.commands()).toContain('start');

    await hub.kill();
    await phoneOf[RESERVE].locator('[data-hub="lost"]').waitFor({ state: 'attached' });
    await hub.start();
    await connected(phoneOf[RESERVE]);
    await button(phoneOf[RESERVE], 'Propose').tap();
    await expectState(game, { rules: [{}, { player: 'p1' }] });
    await connected(phoneOf[duellist]);
    expect((await hub.api('/devices')).game).toBe(game.id);
    await duel.send({ type: 'finish' });
    await finish(game);
  });

  await test.step('heat 3 pays the prize, and the final takes the best', async () => {
    const heat = await play('Heat 3');
    await expectState(heat, { players: { p1: { name: quizzer, grapes: 8 }, p2: { grapes: 5 } } });
    await finish(heat);
    const last = await play('The Final');
    const finalists = (await booking(hub, 'The Final')).players.map(({ name }) => name);
    expect([finalists.slice(0, 3).sort(), finalists.length]).toEqual([[champion, RESERVE, quizzer].sort(), 6]);
    const reader = await hub.open('phone', label);
    await isAt(reader, 'at', { id: `${last.id}/${label.split('/').pop()}` });
    await last.send({ type: 'finish', winners: [`p${1 + finalists.indexOf(champion)}`] });
    await expect(screen.getByRole('region', { name: 'The awards' })).toContainText('The most vetoed legislator');
    await inspect(screen, 'awards');
    await spectator.goto(`${hub.origin}/event`);
    await expect(spectator.getByRole('listitem').filter({ hasText: 'The champion' })).toContainText(champion);
    await inspect(spectator, 'event-over');
  });
  expect([new Set(scans.values()), scans.size, prints.length]).toEqual([new Set([1]), phones + 1, 4]);

  await test.step('the site opens from a folder, without the private game or a forgotten person', async () => {
    const forgotten = third[1];
    await button(organiser, 'People').click();
    await organiser.getByRole('button', { name: forgotten }).first().click();
    await inspect(organiser, 'person');
    await link(organiser, 'Forget them').click();
    await button(organiser, `Forget ${forgotten}`).click();
    await button(organiser, 'Forget them for good').click();
    await expect(organiser.getByText('They are forgotten.')).toBeVisible();
    await link(organiser, 'Event').click();
    const site = await saveSite(organiser);
    await inspect(organiser, 'more');
    await Promise.all(hub.pages.map((page) => page.close()));
    await hub.kill();
    const files = readdirSync(site).map((name) => readFileSync(join(site, name), 'utf8'));
    expect(files.filter((text) => text.includes(forgotten) || text.includes('The Duel'))).toEqual([]);

    for (const viewport of [
      { width: 390, height: 760 },
      { width: 1280, height: 800 },
    ]) {
      const reader = await hub.open({ viewport, offline: true });
      const failed = [];
      // Axe tries to read the styles by XHR, which a folder refuses.
      reader.on('requestfailed', (request) => request.resourceType() !== 'xhr' && failed.push(request.url()));
      await reader.goto(pathToFileURL(join(site, 'index.html')).href);
      await inspect(reader, `site-${viewport.width}`);
      await link(reader, 'Replay Heat 3').click();
      await reader.getByRole('slider').press('End');
      await expect(reader.getByText(`${quizzer} wins`).first()).toBeVisible();
      await inspect(reader, `site-replay-${viewport.width}`);
      await expect(reader.locator('html')).toHaveCSS('--gold', '#eec464');
      await link(reader, 'All games').click();
      await link(reader, 'Chronicle of Heat 3').click();
      await expect(reader.getByRole('rowheader', { name: 'Anonymous 2' })).toBeVisible();
      expect(failed).toEqual([]);
    }
  });
}

test('30 people go through a weekend, four of them on phones', quick('mornington'), ({ hub }) => runWeekend(hub, 4));

test('30 people go through a weekend, each on a phone', ({ hub }) => {
  test.slow();
  return runWeekend(hub, 30);
});

test('two organisers’ phones run one event, from a roster with pronouns and prizes', async ({ hub }) => {
  await hub.api('/weekend', { type: 'configure', title: 'The Orchard Weekend' });
  const spare = await hub.api('/passes', { role: 'organiser' });
  const [one, other] = [await hub.join('phone', hub.organiserCode), await hub.join('phone', spare.code)];
  const rows = NAMES.slice(0, 14).map((name, row) => `${name},${row ? '' : 'any'},${row === 1 ? 2 : ''}`);
  const buffer = Buffer.from(['Name,Pronouns,Grapes', ...rows].join('\r\n'));
  await one.getByLabel('Add from a file').setInputFiles({ name: 'people.csv', mimeType: 'text/csv', buffer });
  await button(one, 'Add 14 players').tap();
  await doubleTap(button(one, 'Add them to the list'));
  await button(other, `Check in: ${NAMES[1]}`).tap();
  await expect(button(one, `Here: ${NAMES[1]}`)).toBeVisible();
  await inspect(one, 'people');
  const { people } = (await hub.api('/weekend')).organising;
  expect([people.length, people[0].pronouns, people[1].prize]).toEqual([14, 'any', { grapes: 2 }]);

  await button(one, 'Check in everybody').tap();
  for (const page of [one, other]) await button(page, 'Programme').tap();
  await button(one, 'Draw the heats').tap();
  for (const page of [one, other]) await button(listed(page, 'Heat 1'), 'Change').tap();
  await one.getByLabel('Title').fill('The Dawn Heat');
  await other.getByLabel('Time').fill('2027-08-14T06:00');
  await inspect(other, 'booking');
  for (const page of [one, other]) await button(page, 'Save').tap();
  for (const page of [one, other]) await expect(listed(page, 'The Dawn Heat')).toContainText('Sat 06:00');
  await inspect(one, 'programme');
  const calls = await Promise.all([one, other].map((page) => button(page, 'Next game: The Dawn Heat').elementHandle()));
  await Promise.all(calls.map((call) => call.dispatchEvent('click')));
  for (const page of [one, other]) await expect(link(page, 'Console of The Dawn Heat')).toBeVisible();
  expect((await hub.api('/games')).games).toHaveLength(1);
  await one
    .getByRole('button', { name: /^Replace/ })
    .first()
    .tap();
  await inspect(one, 'no-show');
});

for (const ruleset of RULESETS)
  test(`the demo runs an event of ${ruleset} to its awards, and each replay opens from the site`, async ({ hub }) => {
    await hub.kill();
    await hub.start(['demo', '--event', '--game', ruleset, '--pace', '20']);
    const screen = await hub.open('projector', '/screen');
    // A series may end with nothing to award.
    const end = screen.getByRole('region', { name: 'The awards' }).or(screen.getByText('Nothing more is planned'));
    await expect(end).toBeVisible({ timeout: 200_000 });
    await inspect(screen, 'awards');
    const { code } = await hub.api('/passes', { role: 'organiser' });
    const site = await saveSite(await hub.join('phone', code));
    for (const viewport of [
      { width: 390, height: 760 },
      { width: 1280, height: 800 },
    ]) {
      const reader = await hub.open({ viewport, offline: true }, pathToFileURL(join(site, 'index.html')).href);
      await link(reader, 'Replay The Final').click();
      for (let steps = 0; steps < 8; steps++) await button(reader, 'Step on').click();
      await expect(reader).toHaveURL(/#[1-9]/);
      await inspect(reader, `replay-${viewport.width}`);
    }
  });
