/** Plays one script twice, on a good network and on a rough one, and expects the same record of both. */
import { test } from '@playwright/test';
import { doubleTap } from './double-tap.js';
import { caughtUp, connected, Hub } from './hub.js';
import { Network } from './network.js';
import { button, expect } from './setup.js';
import { seeded } from './seeded.js';

export const IS_LONG = Boolean(process.env.LONG);
const SEEDS = process.env.SEED ? [Number(process.env.SEED)] : IS_LONG ? [1, 2, 3, 4, 5] : [1];
/** They are dealt like cards, so that even a short game meets each. */
const MISHAPS = ['lag', 'reload', 'lost tap', 'lost answer', 'outage', 'none', 'none', 'none'];

class Reloaded extends Error {}

class User {
  #deck = [];

  /** With no `network`, nothing goes wrong. */
  constructor(hub, network, pick) {
    Object.assign(this, { hub, network, pick });
  }

  /**
   * One intention. `act` gets `tap(target)` and `type(field, text)` for the way there, and `commit(target, times)` for
   * the tap that sends it. It may start on a page that has just been reloaded, and may be begun again after typing.
   */
  async does(page, act) {
    await this.#catchUp(page);
    if (this.network && this.#deck.length === 0) this.#deck = [...MISHAPS];
    const [mishap] = this.network ? this.#deck.splice(this.pick(this.#deck.length), 1) : ['none'];
    let reloadsTyped = this.network && this.pick(2) === 0;
    let isCommitted = false;
    const typed = new Set();
    const tap = async (target) => {
      const isDoubled = this.network && (await target.getAttribute('data-repeats')) === null;
      await (isDoubled ? doubleTap(target) : target.click());
    };
    const type = async (field, text) => {
      if (typed.delete(text)) return expect(field).toHaveValue(text);
      await field.fill(text);
      if (!reloadsTyped) return;
      reloadsTyped = false;
      typed.add(text);
      throw new Reloaded();
    };
    const commit = async (target, times = 1) => {
      await target.click({ trial: true });
      isCommitted = true;
      if (mishap === 'lag' || mishap === 'reload') this.network.lag = 1000;
      if (mishap === 'lost answer') this.network.cut('down');
      if (mishap === 'lost tap' || mishap === 'outage') this.network.cut();
      for (let count = 0; count < times; count++) await tap(target);
    };
    await test.step(`${mishap}: ${String(act).replace(/\s+/g, ' ').slice(0, 150)}`, async () => {
      await act({ tap, type, commit }).catch(async (error) => {
        if (!(error instanceof Reloaded)) throw error;
        await this.#reload(page);
        await act({ tap, type, commit });
      });
      await this.#recover(page, isCommitted ? mishap : 'none');
    });
  }

  async #recover(page, mishap) {
    const outbox = page.locator('[data-taps]');
    if (mishap === 'outage') await expect(outbox).not.toHaveText(/^\s*$|sending/);
    else if (mishap.startsWith('lost')) await expect(outbox).toHaveText(/\S/);
    if (mishap !== 'lag') this.network?.mend();
    if (mishap === 'reload' || mishap === 'outage') await this.#reload(page);
    const [summary, list] = [
      button(page, /^Your taps: .*(played|refused)/),
      page.getByRole('dialog', { name: 'Your taps' }),
    ];
    await expect(async () => {
      if (await summary.isVisible()) await summary.click();
      // A refusal is left in the list, and fails the test. To wait for a disabled Play could put it before an earlier tap.
      const next = list
        .getByRole('listitem')
        .filter({ hasNot: page.locator('.refused') })
        .getByRole('button', { name: /Play|Und/, disabled: false });
      if (await next.count()) await next.first().click();
      expect(await outbox.getAttribute('data-taps'), await page.locator('body').innerText()).toBe('0');
    }).toPass({ timeout: 120_000, intervals: [100] });
    this.network?.mend();
    await this.#catchUp(page);
  }

  async #reload(page) {
    await page.reload();
    await connected(page);
  }

  async #catchUp(page) {
    await connected(page);
    const { seq } = await this.hub.api(`/games/${new URL(page.url()).pathname.split('/')[2]}`);
    await caughtUp(page, seq);
  }
}

/**
 * `script(hub, user, pick)` plays a game and gives it back. `pick(n)` draws the same numbers in both runs, and the
 * script must leave nothing else that it sends to chance.
 */
export function playsAlike(title, script) {
  for (const seed of SEEDS) {
    test(`${title} ends on the same record through double taps, lag, reloads and outages (seed ${seed})`, async ({
      browser,
    }) => {
      test.setTimeout(IS_LONG ? 1_800_000 : 480_000);
      async function play(isRough) {
        const hub = new Hub(browser);
        await hub.start();
        try {
          const user = new User(hub, isRough ? await Network.to(hub) : undefined, seeded(seed * 7919));
          const game = await script(hub, user, seeded(seed * 104729));
          expect(hub.errors).toEqual([]);
          const { entries } = await hub.api(`/games/${game.id}/export`);
          return entries.filter(({ by }) => by.role !== 'hub').map(({ by, command }) => ({ by: by.role, command }));
        } finally {
          await hub.close();
        }
      }
      const [clean, rough] = await Promise.all([play(false), play(true)]);
      expect(clean.length).toBeGreaterThan(MISHAPS.length);
      expect(rough).toEqual(clean);
    });
  }
}
