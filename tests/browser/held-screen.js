import { connected } from './hub.js';
import { place } from './setup.js';

export const SMALL = { viewport: { width: 1280, height: 720 }, reducedMotion: 'no-preference' };
export const BATTLE = [
  place('red', 'e', { infantry: 3, cavalry: 1, artillery: 1 }),
  place('red', 'b', { artillery: 1 }),
  place('blue', 'f', { cavalry: 2 }),
  { type: 'battle', player: 'red', from: 'e', to: 'f', bonus: { side: 'defender', amount: 3, reason: 'A fine hat' } },
];

export const scene = (page, name) => page.getByRole('region', { name });

/** A big screen whose time passes only when the test says, so that a scene stays for as long as it is looked at. */
export async function held(game, address = `/kiosk/${game.id}`, size = SMALL) {
  const page = await game.hub.open(size);
  await page.addInitScript(() => {
    let [time, hubTime] = [0, 0];
    performance.now = () => time;
    window.pass = (millis) => (time += millis);
    // The hub's clock, and each new line, are moved to the screen's time.
    const parse = JSON.parse;
    JSON.parse = (text) => {
      const message = parse(text);
      if (message?.type === 'beat') message.now = (hubTime ||= message.now) + time;
      for (const line of message?.lines ?? []) line.at = hubTime + time;
      return message;
    };
  });
  await page.goto(game.hub.origin + address);
  await connected(page);
  return page;
}

export const pass = (page, millis) => page.evaluate((millis) => window.pass(millis), millis);
