import { Game, sizes } from './hub.js';
import { expect, RULESETS, test } from './setup.js';

const NAMES = ['ليلى', 'דוד', 'Blue'];

/** The texts in which a right-to-left name could reorder its neighbours, or has turned English round. */
const disordered = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const faults = [];
    while (walker.nextNode()) {
      const { data, parentElement: parent } = walker.currentNode;
      const isBare =
        /[\u0590-\u06ff]/.test(data.replace(/\u2067[^\u2069]*\u2069/g, '')) && /[^\u0590-\u06ff]/.test(data.trim());
      const isReversed = getComputedStyle(parent).direction === 'rtl' && /[a-z]/i.test(data);
      if (isBare || isReversed) faults.push(data);
    }
    return faults;
  });

for (const ruleset of RULESETS) {
  test(`a right-to-left name turns no sentence round in ${ruleset}`, async ({ hub }) => {
    const players = NAMES.slice(0, ruleset === 'one-night' ? 2 : 3).map((name) => ({ name }));
    const setup = { players, ...(ruleset === 'mornington' && { floor: { seed: 1 } }) };
    const game = new Game(hub, (await hub.api('/games', { ruleset, title: 'Heat 1', private: false, setup })).id);
    if (ruleset === 'mornington') {
      await game.send({ type: 'start' }, { type: 'propose', player: 'p1' }, { type: 'veto', player: 'p2' });
    } else if (ruleset === 'lakkar') {
      await game.send({ type: 'describe', player: 'p1', sheet: { character: 'שרה' } });
    } else if (ruleset === 'rhetoric') await game.send({ type: 'start' });
    await game.send({ type: 'comment', text: 'Bold.' });
    const screens = {
      kiosk: () => game.open('laptop', 'kiosk'),
      watch: () => game.open('phone', 'watch'),
      console: () => game.join('tablet', 'adjudicator'),
      seat: () => game.join('phone', 'p1'),
    };
    for (const [name, open] of Object.entries(screens)) {
      const page = await open();
      if (name === 'console') await expect(page.locator('body')).toContainText(NAMES[1]);
      expect(await disordered(page), name).toEqual([]);
      await page.close();
    }
  });
}

test('the day’s games are in the organiser’s time zone on any device', async ({ hub }) => {
  await hub.api('/hub/clock', { now: '2026-08-16T02:30:00Z' }, 'PUT');
  await hub.create({ players: [{ name: 'Red' }, { name: 'Blue' }], floor: { seed: 1 } });
  await hub.join({ ...sizes.phone, timezoneId: 'America/Los_Angeles' }, hub.organiserCode);
  await expect.poll(async () => (await hub.api('/event')).games[0].hall_time).toMatch(/^2026-08-15T19:3/);
  const abroad = await hub.open({ ...sizes.phone, timezoneId: 'Asia/Tokyo' }, '/event');
  await expect(abroad.getByText(/Saturday,? 15 August 2026/)).toBeVisible();
});
