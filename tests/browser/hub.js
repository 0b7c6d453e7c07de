/** A real hub on loopback, and devices that reach it as they would in a hall, and not as localhost. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { takeAnnouncements } from './announcements.js';
import { keepHandTime } from './double-tap.js';

const HOST = 'hub.hall.test';
/** The first of these that is installed is used. The headless shell takes the least CPU. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const STAND_INS = fileURLToPath(new URL('../fixtures/system', import.meta.url));
export const binary =
  process.env.ADJUDICATOR ?? fileURLToPath(new URL('../../target/debug/adjudicator', import.meta.url));

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM ??
    execFileSync('sh', ['-c', BROWSERS.map((name) => `command -v ${name}`).join(' || ')])
      .toString()
      .trim(),
  // Nothing but the hub resolves, so a screen that needed the internet would fail.
  args: [
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
    '--disable-gpu',
    // The headless shell would otherwise round the widths of letters, which the whole of Chromium does not.
    '--font-render-hinting=none',
    '--disable-quic',
    '--no-proxy-server',
  ],
};

export const sizes = {
  phone: { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 1180, height: 820 }, hasTouch: true },
  laptop: { viewport: { width: 1280, height: 800 } },
  projector: { viewport: { width: 1920, height: 1080 } },
};

export class Hub {
  /** Script errors from any page. */
  errors = [];
  /** Set if devices reach the hub through a proxy. */
  proxyPort;
  program = binary;
  #folder = mkdtempSync(join(tmpdir(), 'hub-'));
  #contexts = [];
  #process;
  #port = 0;

  constructor(browser) {
    this.browser = browser;
  }

  get origin() {
    return `http://${HOST}:${this.proxyPort ?? this.#port}`;
  }

  /** For the tests' own requests. */
  get ownOrigin() {
    return `http://127.0.0.1:${this.#port}`;
  }

  /** Where a device with a role is. */
  get secureOrigin() {
    return this.origin.replace('http', 'https');
  }

  /** After a `kill`, it starts again on the same port and data. */
  async start(command = ['serve', '--data', this.#folder]) {
    this.#process = spawn(this.program, [...command, '--listen', `127.0.0.1:${this.#port}`], {
      stdio: ['ignore', 'pipe', 'ignore'],
      // No test may reach the real `systemctl` or `nmcli`.
      env: { ...process.env, PATH: `${STAND_INS}:${process.env.PATH}`, SYSTEM: this.#folder },
    });
    let printed = '';
    for await (const chunk of this.#process.stdout) {
      printed += chunk;
      if (printed.includes('/rescue')) return;
      if (printed.includes('/bench')) break;
    }
    [, this.#port] = printed.match(/127\.0\.0\.1:(\d+)/);
    [, this.organiserCode] = printed.match(/\/join#(\S+)/);
    if (command[0] === 'serve') this.token = readFileSync(join(this.#folder, 'organiser.token'), 'utf8').trim();
    else this.token = (await this.api('/join', { code: this.organiserCode })).token;
  }

  /** Replaces the hub with a demo, and gives its game. `pace` is the milliseconds between the bots' commands. */
  async demo(ruleset, pace) {
    await this.kill();
    await this.start(['demo', '--game', ruleset, '--pace', String(pace)]);
    return this.firstGame();
  }

  async firstGame() {
    return new Game(this, (await this.api('/games')).games[0].id);
  }

  get pages() {
    return this.#contexts.flatMap((context) => context.pages());
  }

  file(name) {
    return join(this.#folder, name);
  }

  serveWith(...options) {
    return this.start(['serve', '--data', this.#folder, ...options]);
  }

  restore(backup) {
    execFileSync(binary, ['restore', '--data', this.#folder, backup]);
  }

  async kill(signal = 'SIGKILL') {
    if (this.#process?.kill(signal)) await once(this.#process, 'exit');
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.kill('SIGTERM');
    rmSync(this.#folder, { recursive: true });
  }

  async api(path, body, method = body ? 'POST' : 'GET') {
    const headers = { Connection: 'close', ...(this.token && { Authorization: `Bearer ${this.token}` }) };
    const response = await fetch(`${this.ownOrigin}/api${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${await response.text()}`);
    return response.status === 204 ? undefined : response.json();
  }

  async create(setup, title = 'The Test Match', ruleset = 'mornington') {
    return new Game(this, (await this.api('/games', { ruleset, title, setup })).id);
  }

  /** A device of its own, with nothing remembered, whose owner goes on past the warning about the certificate. */
  async open(size, address) {
    const context = await this.browser.newContext({ ignoreHTTPSErrors: true, ...(sizes[size] ?? size) });
    this.#contexts.push(context);
    await context.addInitScript(keepHandTime);
    await context.addInitScript(takeAnnouncements);
    const page = await context.newPage();
    page.on('pageerror', (error) => this.errors.push(error));
    if (address) await page.goto(new URL(address, this.origin).href);
    return page;
  }

  /** Follows a code's link, as a camera would. */
  async join(size, code) {
    return joinOn(await this.open(size, `${this.secureOrigin}/join#${code}`));
  }
}

export class Game {
  constructor(hub, id) {
    Object.assign(this, { hub, id });
  }

  async send(...commands) {
    for (const command of commands) await this.hub.api(`/games/${this.id}/commands`, command);
  }

  async state() {
    return (await this.hub.api(`/games/${this.id}`)).state;
  }

  /** The types of the commands in the log, oldest first. */
  async commands() {
    return (await this.hub.api(`/games/${this.id}/log`)).map(({ command }) => command).reverse();
  }

  /** `who` is a role, or a player's id. */
  async card(who) {
    return (await this.hub.api(`/passes?game=${this.id}`)).find(({ grant }) => (grant.seat ?? grant.role) === who);
  }

  async join(size, who) {
    const page = await this.hub.join(size, (await this.card(who)).code);
    await connected(page);
    return page;
  }

  async open(size, screen) {
    const page = await this.hub.open(size, `/${screen}/${this.id}`);
    await connected(page);
    return page;
  }
}

export async function joinOn(page) {
  await page.getByRole('button', { name: 'Join on this device' }).click();
  await page.waitForURL((url) => url.pathname !== '/join');
  return page;
}

export async function connected(page) {
  await page.locator('[data-hub="found"]').waitFor({ state: 'attached' });
  await page.locator('main').waitFor();
}

/** Waits until a screen shows that entry, and has no tap on its way. */
export const caughtUp = (page, seq) =>
  page.waitForFunction((seq) => document.querySelector('[data-taps="0"]')?.dataset.seq >= seq, seq);

export const territory = (page, label) => page.getByRole('button', { name: new RegExp(`^${label}: `) });
