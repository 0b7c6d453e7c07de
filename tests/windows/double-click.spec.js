/** The program with no arguments. It listens on loopback only, where another program already has its usual port. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { binary, launchOptions } from '../browser/hub.js';
import { grid } from '../browser/setup.js';

const { WORK, WINEPREFIX } = process.env;
const DATA = join(WINEPREFIX, 'drive_c/users', userInfo().username, 'AppData/Local/Adjudicator');
const OPENED = join(WORK, 'opened');
const DOWNLOADS = join(WORK, 'Our Téléchargements');

const opened = () => readFileSync(OPENED, 'utf8').split('\n').filter(Boolean);
const closeWindow = () => execFileSync('wine', [join(WORK, 'close-window.exe')], { stdio: 'ignore' });

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  doubleClick: async ({}, use) => {
    rmSync(DATA, { recursive: true, force: true });
    writeFileSync(OPENED, '');
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    const env = {
      ...process.env,
      WINEDEBUG: '-all,fixme+console',
      ADJUDICATOR_LISTEN: `127.0.0.1:${other.address().port}`,
    };
    const windows = [];
    await use((cwd = DOWNLOADS) => {
      const program = spawn(binary, { cwd, env });
      const window = { program, text: '', exited: once(program, 'exit').then(([code]) => code) };
      for (const output of [program.stdout, program.stderr]) output.on('data', (text) => (window.text += text));
      windows.push(window);
      return window;
    });
    await Promise.all(windows.map(({ program, exited }) => program.kill('SIGKILL') && exited));
    other.close();
  },
});

// The hub's address must resolve as it is, where the other tests give it a name.
const args = launchOptions.args.map((arg) => arg.replace('MAP * ~NOTFOUND', '$&, EXCLUDE 127.0.0.1'));
test.use({ launchOptions: { ...launchOptions, args } });

async function followLink(page, number) {
  await expect.poll(() => opened().length).toBe(number);
  await page.goto(opened().at(-1));
  await expect(page.getByRole('heading', { name: 'Organiser', exact: true })).toBeVisible();
}

/** Calls the hub as the browser's own device. */
const asBrowser = (page, path, body) =>
  page.evaluate(
    async ([path, body]) => {
      const passes = Object.entries(localStorage).find(([key]) => key.endsWith('passes'))[1];
      const headers = { Authorization: `Bearer ${JSON.parse(passes)[0].token}` };
      const answer = await fetch(`/api${path}`, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
      return answer.json();
    },
    [path, body],
  );

test("it opens the organiser's page, opens it again, and stops when its window is closed", async ({
  doubleClick,
  page,
}) => {
  const first = doubleClick();
  await followLink(page, 1);
  await asBrowser(page, '/games', { ruleset: 'mornington', title: 'Friday’s heat', setup: grid() });
  expect(first.text).toContain('Keep this window open');
  expect(first.text).toContain('\\AppData\\Local\\Adjudicator');
  expect(readdirSync(DOWNLOADS)).toEqual(['adjudicator.exe']);

  expect(await doubleClick(WORK).exited).toBe(0);
  await followLink(page, 2);
  const cards = await asBrowser(page, '/passes');
  expect(cards.filter(({ taken }) => taken)).toMatchObject([{ own: true, grant: { role: 'organiser' } }]);
  expect(first.text).toContain(`/join#${cards.find(({ taken }) => !taken).code}`);

  closeWindow();
  expect(await first.exited).toBe(0);
  // Wine says this when it ends a program that did not handle the signal.
  expect(first.text).not.toContain('Terminating process');
  expect(execFileSync(binary, ['games'], { cwd: WORK }).toString()).toContain('Friday’s heat');

  doubleClick(dirname(WORK));
  await followLink(page, 3);
  await expect(page.getByRole('link', { name: 'Friday’s heat' })).toBeVisible();
});

test('two at once make one hub, and both open its page', async ({ doubleClick, page }) => {
  const windows = [doubleClick(), doubleClick()];
  expect(await Promise.race(windows.map(({ exited }) => exited))).toBe(0);
  await followLink(page, 2);
});

test('a failure stays in the window until Enter is pressed', async ({ doubleClick }) => {
  const first = doubleClick();
  await expect.poll(opened).toHaveLength(1);
  closeWindow();
  await first.exited;
  rmSync(join(DATA, 'adjudicator.sqlite-wal'), { force: true });
  writeFileSync(join(DATA, 'adjudicator.sqlite'), 'not a database'.repeat(100));

  const window = doubleClick();
  await expect.poll(() => window.text).toMatch(/is damaged[^]*Press Enter to close this window/);
  expect(window.program.exitCode).toBeNull();
  window.program.stdin.write('\n');
  expect(await window.exited).toBe(1);
  expect(opened()).toHaveLength(1);
});
