/** Somebody with a keyboard and a screen reader, and no pointer. */
import { takeAnnouncements } from './announcements.js';
import { caughtUp, connected, territory } from './hub.js';
import { button, expect } from './setup.js';

const MOST_TABS = 150;
const NARROW = { viewport: { width: 390, height: 760 } };

export class Reader {
  /** How many announcements `hears` has gone past. */
  #passed = 0;

  constructor(game, page) {
    Object.assign(this, { game, page });
  }

  static async open(game, address) {
    const page = await game.hub.open(NARROW);
    await page.addInitScript(takeAnnouncements);
    await page.goto(address);
    return new Reader(game, page);
  }

  static async watching(game) {
    const reader = await Reader.open(game, `${game.hub.origin}/watch/${game.id}`);
    await connected(reader.page);
    return reader;
  }

  static async playing(game, seat) {
    const reader = await Reader.open(game, `${game.hub.secureOrigin}/join#${(await game.card(seat)).code}`);
    await reader.tabTo(button(reader.page, 'Join on this device'));
    await reader.page.keyboard.press('Enter');
    await connected(reader.page);
    return reader;
  }

  /** Presses Tab, or Shift and Tab, until the focus is there. */
  async tabTo(target) {
    await expect(target).toBeEnabled();
    const wayTo = (it) => {
      if (it === document.activeElement) return undefined;
      return it.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Shift+Tab'
        : 'Tab';
    };
    for (let tabs = 0, key; (key = await target.evaluate(wayTo)); tabs++) {
      expect(tabs, `Tab reaches ${target}`).toBeLessThan(MOST_TABS);
      await this.page.keyboard.press(key);
    }
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.hasFocus();
  }

  /** A button by its name, or any control. */
  async press(target) {
    await this.tabTo(target.page ? target : button(this.page, target));
    await this.keys('Enter');
  }

  async write(field, text) {
    await this.tabTo(field);
    await this.page.keyboard.type(text);
  }

  /** Does something that the hub logs, and waits until the screen shows it. */
  async plays(act) {
    const { seq } = await this.game.hub.api(`/games/${this.game.id}`);
    await caughtUp(this.page, seq);
    await (typeof act === 'function' ? act() : this.press(act));
    await caughtUp(this.page, seq + 1);
    await this.hasFocus();
  }

  tabToMap() {
    return this.tabTo(this.page.locator('polygon[tabindex="0"]'));
  }

  /** Goes to a place on the map by typing its label, and picks it. */
  async pick(label) {
    await this.tabToMap();
    await this.page.keyboard.type(label);
    await expect(territory(this.page, label)).toBeFocused();
    await this.keys('Enter');
  }

  hasFocus() {
    return expect(this.page.locator(':focus:not(:disabled)'), 'The focus is somewhere').toHaveCount(1);
  }

  /** It leaves out the warning that a slow first connection brings. */
  announced() {
    return this.page.evaluate(() => window.announced.filter(({ text }) => !text.startsWith('Lost the hub')));
  }

  async transcript() {
    return (await this.announced()).map(({ text }) => text).join('\n');
  }

  /** Waits for these words, in the announcement that was last heard or a later one. Gives that announcement. */
  async hears(words, timeout) {
    const fits = ({ text }, index) => index >= this.#passed && (words.test?.(text) ?? text.includes(words));
    await expect
      .poll(async () => (await this.announced()).some(fits) || this.transcript(), { message: `${words}`, timeout })
      .toBe(true);
    const announced = await this.announced();
    this.#passed = announced.findIndex(fits);
    return announced[this.#passed];
  }

  async reload() {
    await this.page.reload();
    await connected(this.page);
    this.#passed = 0;
  }
}
