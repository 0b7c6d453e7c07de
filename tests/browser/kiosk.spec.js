import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { createCourt } from './rhetoric.js';
import { expectFits, misfits } from './fits.js';
import { BATTLE, held, pass, scene, SMALL } from './held-screen.js';
import { Game, sizes } from './hub.js';
import { inspect, pictureOnDemand } from './inspect.js';
import { legibility } from './legibility.js';
import { scan } from './scan.js';
import { button, expect, grid, place, quick, RULESETS, started, test } from './setup.js';
import { cheerSocket, sendAsFan } from './crowd.js';

test(
  'a battle is counted up bonus by bonus beside the code, and an undo takes it away',
  quick('mornington'),
  async ({ hub }) => {
    const game = await started(hub);
    const kiosk = await held(game);
    await game.send(...BATTLE);
    const totals = scene(kiosk, 'The battle for F').locator('.total');
    await expect(totals).toHaveText(['0', '0']);
    const floor = kiosk.getByRole('img', { name: 'The floor' });
    await expect(floor.locator('.camera')).toHaveAttribute('style', /scale\(1\.\d+\)/);
    await pass(kiosk, 550);
    const { attack, defence } = (await game.state()).last_battle;
    for (const sums of [
      [5, 0],
      [5, 2],
      [7, 2],
      [7, 5],
      [attack, defence],
    ]) {
      await pass(kiosk, 400);
      await expect(totals).toHaveText(sums.map(String));
    }
    await expect(kiosk.getByText('The attack carries', { exact: true })).toBeHidden();
    await expect(floor.locator('.hasLost')).toHaveCount(0);
    await pass(kiosk, 400);
    await expect(kiosk.getByText('The attack carries', { exact: true })).toBeVisible();
    await expect(kiosk.getByRole('group', { name: 'Defence' })).toContainText('A fine hat');
    await expect(floor.locator('.hasLost')).toHaveCount(1);
    await inspect(kiosk, 'battle');
    expect((await legibility(kiosk)).isMapInSight).toBe(true);
    expect(await scan(kiosk)).toBe(`${hub.origin}/watch/${game.id}`);
    await game.send({ type: 'undo' });
    await expect(totals).toHaveCount(0);
    await expect(floor.locator('.camera')).toHaveAttribute('style', /scale\(1\)/);
  },
);

test('with reduced motion the sum is whole at once, and nothing moves', async ({ hub }) => {
  const game = await started(hub);
  const kiosk = await held(game, undefined, { ...SMALL, reducedMotion: 'reduce' });
  await game.send(...BATTLE);
  await expect(kiosk.getByText('The attack carries', { exact: true })).toBeVisible();
  await game.send({ type: 'finish', winners: ['red'] });
  await expect(kiosk.getByRole('alert').first()).toContainText('Victory');
  expect(await kiosk.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('sound is off until it is asked for', async ({ hub }) => {
  const game = await started(hub);
  const kiosk = await held(game);
  await kiosk.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.notes++;
      start.apply(this, when);
    };
  });
  await game.send({ type: 'call', player: 'red', count: 3, sides: 6 });
  await expect(scene(kiosk, 'The dice are cast')).toBeVisible();
  await pictureOnDemand(kiosk, 'dice');
  expect(await kiosk.evaluate(() => window.notes)).toBe(0);
  await button(kiosk, 'Turn sound on').click();
  await expect(button(kiosk, 'Turn sound off')).toBeVisible();
  await pass(kiosk, 1000);
  await game.send({ type: 'propose', player: 'red' }, { type: 'veto', player: 'blue' });
  await expect(kiosk.getByText('Veto!', { exact: true })).toBeVisible();
  await expect.poll(() => kiosk.evaluate(() => window.notes)).toBeGreaterThan(0);
  await pictureOnDemand(kiosk, 'veto');
});

test('lulls show the race, the primer and the book, and a battle ends one', async ({ hub }) => {
  const game = await started(hub, grid({}, ['Empress Clementine', 'Baron Russet', 'Count Damson']));
  await game.send(
    ...[...'bekhcf'].map((at, turn) => place(['red', 'red', 'blue', 'gold'][turn % 4], at, { infantry: 1 })),
    {
      type: 'propose',
      player: 'red',
      name: 'The Marmalade Doctrine',
      text: 'No orange retreats while the band plays.',
    },
    { type: 'adopt', rule: 1 },
    { type: 'pause' },
  );
  const kiosk = await held(game);
  await expect(scene(kiosk, 'Commentary')).not.toContainText('Apples are infantry');
  const seen = new Set();
  for (const [title, length] of [
    ['The race for territories', 14_000],
    ['What am I watching?', 30_000],
    ['The Book of Rules', 0],
  ]) {
    await expect(kiosk.locator('.scenes section')).toHaveCount(0);
    if (seen.size === 0) await (await kiosk.waitForResponse(/\/story$/)).finished();
    await pass(kiosk, 20_000);
    await expect(scene(kiosk, title)).toBeVisible();
    await inspect(kiosk, `lull-${seen.add(title).size}`);
    await pass(kiosk, length);
  }
  await expect(scene(kiosk, 'The Book of Rules')).toContainText('No orange retreats');
  await game.send({ type: 'resume' }, ...BATTLE);
  await expect(scene(kiosk, 'The battle for F')).toBeVisible();
  await expect(kiosk.locator('.scenes section')).toHaveCount(0);
});

test('a unit is unveiled, and fights, under its name and approved photo', async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('red', 'j', { infantry: 1 }), place('blue', 'k', { cavalry: 1 }));
  await sendAsFan(game, 1, { type: 'volunteer', willing: true });
  await hub.api(`/games/${game.id}/summons`, { commission: 'j' });
  const { offerings } = await sendAsFan(game, 1, readFileSync(new URL('../../docs/pictures/pad.png', import.meta.url)));
  const kiosk = await held(game);
  await game.send(
    { type: 'design', player: 'red', at: 'j', name: 'The Dreadful Ostrich', strength: 4, fallback: 'cavalry' },
    { type: 'adopt', rule: 1 },
    { type: 'build', player: 'red', at: 'j' },
  );
  const photo = kiosk.getByRole('img', { name: 'The Dreadful Ostrich' });
  await expect(scene(kiosk, 'Behold: The Dreadful Ostrich')).toContainText('Strength 4');
  await expect(photo).toHaveCount(0);
  await hub.api(`/games/${game.id}/offerings/${offerings[0].number}`, undefined, 'PUT');
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await pictureOnDemand(kiosk, 'unveiling');
  await pass(kiosk, 1000);
  await game.send({ type: 'battle', player: 'red', from: 'j', to: 'k' });
  await expect(scene(kiosk, 'The battle for K')).toBeVisible();
  await pass(kiosk, 2600);
  await expect(kiosk.getByRole('group', { name: 'Attack' })).toContainText('The Dreadful Ostrich +4');
  await expect(photo).toBeVisible();
  await pictureOnDemand(kiosk, 'first-battle');
});

test('the kiosk shows the crowd’s predictions and cheers, the pinned comment, and what the desk cues', async ({
  hub,
}) => {
  const game = await started(hub);
  const cue = (card) => hub.api(`/games/${game.id}/cue`, card, card ? 'PUT' : 'DELETE');
  const kiosk = await held(game);
  const [forecast] = Object.keys((await hub.api(`/games/${game.id}/show`)).forecasts);
  for (const [fan, choice] of ['blue', 'blue', 'red', 'blue'].entries())
    await sendAsFan(game, fan, { type: 'predict', forecast, choice });
  await expect(scene(kiosk, 'The crowd predicts')).toContainText('Blue 75%');
  const cheer = await cheerSocket(game);
  await cheer(1, 'gold');
  await expect(kiosk.getByRole('img', { name: '1 more for Gold' })).toBeAttached();
  const cards = ['red', 'blue', 'gold'].map((player) => ({
    player,
    character: 'A Pear',
    text: `Ripen before ${player}.`,
  }));
  await game.send({ type: 'deal-premises', cards }, { type: 'post', text: 'Tea at four.', pinned: true });
  await expect(kiosk.getByRole('note')).toHaveText('Tea at four.');
  await cue({ kind: 'premises' });
  await expect(scene(kiosk, 'What they are playing for')).toContainText('Ripen before gold.');
  await inspect(kiosk, 'premises');
  await game.send({ type: 'finish', winners: ['blue'] });
  await pass(kiosk, 1000);
  await expect(kiosk.getByText('Victory', { exact: true })).toBeVisible();
  await cue({ kind: 'prophets' });
  await pass(kiosk, 5000);
  await expect(scene(kiosk, 'The best prophets').getByRole('listitem')).toHaveCount(3);
  await inspect(kiosk, 'prophets');
  await cue();
  await expect(scene(kiosk, 'The best prophets')).toBeHidden();
  await pictureOnDemand(kiosk, 'victory');
});

test('the race’s legend is the standings beside it, with a tie broken alike, however old the story is', async ({
  hub,
}) => {
  const game = await started(hub);
  await game.send(place('red', 'b', { infantry: 1 }), place('gold', 'c', { infantry: 9 }));
  const kiosk = await held(game, `/kiosk/${game.id}?view=race`);
  const legend = scene(kiosk, 'The race for territories').getByRole('listitem');
  await expect(legend).toHaveText([/Gold\s*2/, /Red\s*2/, /Blue\s*1/]);
  await kiosk.route('**/story', (route) => route.abort());
  await game.send(place('blue', 'k', { infantry: 1 }), place('blue', 'h', { infantry: 1 }));
  await expect(legend).toHaveText([/Blue\s*3/, /Gold\s*2/, /Red\s*2/]);
  expect((await game.state()).standings).toEqual(['blue', 'gold', 'red']);
  await pictureOnDemand(kiosk, 'race');
});

/** Turns through a text's pages, and gives all that they said. */
async function readThrough(place) {
  const pages = await place.evaluate(async (element) => {
    const seen = [];
    for (let turns = 0; turns < 200; turns++) {
      const [, words, number, count] = element.textContent.match(/^\s*(.*) \((\d+)\/(\d+)\)\s*$/s);
      seen[number - 1] = words;
      if (seen.filter(Boolean).length === Number(count)) break;
      window.pass(words.length * (turns % 2 ? 30 : 40));
      await new Promise((resolve) => setTimeout(resolve, 110));
    }
    return seen;
  });
  return pages.join(' ');
}

for (const ruleset of RULESETS) {
  test(`the longest comment is read whole, and no name is broken, on the big screens of ${ruleset}`, async ({
    hub,
  }) => {
    const names = ['Clementine', 'Empress Clementine Featherstonehaugh', 'Count Damson'];
    const players = names.slice(0, ruleset === 'one-night' ? 2 : 3).map((name) => ({ name }));
    const setup = { players, ...(ruleset === 'mornington' && { floor: { seed: 1 } }) };
    const game = new Game(hub, (await hub.api('/games', { ruleset, title: 'Heat 1', private: false, setup })).id);
    if (ruleset !== 'lakkar') await game.send({ type: 'start' });
    const text =
      Array.from({ length: 300 }, (_, word) => `pear${word}`)
        .join(' ')
        .slice(0, 1999) + '.';
    const { seq } = await hub.api(`/games/${game.id}/commands`, { type: 'post', text, pinned: true });
    const size = { viewport: { width: 1024, height: 768 }, reducedMotion: 'reduce' };
    for (const screen of ['kiosk', 'overlay']) {
      const page = await held(game, `/${screen}/${game.id}?view=floor`, screen === 'kiosk' ? size : SMALL);
      await expect(page.getByRole('blockquote')).toContainText('(1/');
      await pictureOnDemand(page, screen);
      await expectFits(page, screen);
      expect(await readThrough(page.getByRole('blockquote'))).toBe(text);
      await expect(page.getByRole('note')).toHaveText(/\(\d+\/\d+\)$/);
      await page.close();
    }
    const kiosk = await held(game, undefined, size);
    await hub.api(`/games/${game.id}/cue`, { kind: 'words', seq }, 'PUT');
    await expect(scene(kiosk, 'From the commentary box')).toContainText(/pear0 .*\(1\/\d+\)/);
    await pictureOnDemand(kiosk, 'large');
    await expectFits(kiosk, 'large');
  });
}

test('the check for what fits finds a cut line, a broken word and a narrow button', quick(), async ({ page }) => {
  await page.setContent(`
    <p style="width: 4em; height: 1.5em; overflow: hidden">one two three four</p>
    <p style="width: 4em; height: 1.5em; overflow: auto">five six seven eight</p>
    <p style="width: 3em; overflow-wrap: anywhere">Clementine</p>
    <button style="width: 32px">1</button><button style="width: 44px">2</button>`);
  expect(await misfits(page)).toEqual(['cut off: “one two three four”', 'broken: “Clementine”', '32 px wide: “1”']);
});

test('the organiser sets each screen its own game and view, and one rotates', async ({ hub }) => {
  await started(hub, grid(), 'The Orchard');
  await createCourt(hub);
  const [main, foyer] = [await hub.open(SMALL, '/screen'), await hub.open(SMALL)];
  await foyer.clock.install();
  await foyer.goto(`${hub.origin}/screen?name=Foyer`);
  const shown = (page) => page.frameLocator('iframe');
  const organiser = await hub.join(sizes.phone, hub.organiserCode);
  await organiser.getByRole('link', { name: 'Screens' }).tap();
  const panel = scene(organiser, 'foyer');
  await button(panel, 'The Court of Queen Gloriosa').tap();
  await panel.getByLabel('Shows').selectOption('What am I watching?');
  await expect(scene(shown(foyer), 'What am I watching?')).toContainText('A royal hand to win');
  await expect(shown(main).locator('h1')).toHaveText('The Orchard');
  await pictureOnDemand(foyer, 'court-primer');
  await panel.getByLabel('Speak the commentary').check();
  await expect(foyer.locator('iframe')).toHaveAttribute('src', /&voice=on$/);

  await button(panel, 'The Orchard').tap();
  await panel.getByLabel('Seconds for each game').fill('3');
  await panel.getByLabel('Seconds for each game').blur();
  await expect(organiser.getByText('10 to 3600 seconds')).toBeVisible();
  await foyer.waitForResponse(/screens\/showing/);
  await foyer.clock.fastForward(45_000);
  await expect(shown(foyer).locator('h1')).toHaveText('The Orchard');
  await inspect(organiser, 'screens');
});

test('the overlay is transparent but for its panels, and wholly so while the screens are blanked', async ({ hub }) => {
  const [game, court] = [await started(hub), await createCourt(hub)];
  async function opacity(page) {
    const { data, width, height } = PNG.sync.read(
      await page.screenshot({ omitBackground: true, animations: 'disabled' }),
    );
    const alphas = data.filter((_, index) => index % 4 === 3);
    const middle = alphas[(height / 2) * width + width / 2];
    return { middle, covered: alphas.filter(Boolean).length / alphas.length };
  }
  const overlay = await held(game, `/overlay/${game.id}`);
  await game.send({ type: 'comment', text: 'A bold apple.' }, ...BATTLE);
  await expect(scene(overlay, 'The battle for F')).toBeVisible();
  await pass(overlay, 3500);
  await expect(overlay.getByText('The attack carries', { exact: true })).toBeVisible();
  for (const page of [overlay, await court.open(SMALL, 'overlay')]) {
    const { middle, covered } = await opacity(page);
    expect(middle).toBe(0);
    expect(covered).toBeGreaterThan(0.05);
    expect(covered).toBeLessThan(0.35);
  }
  await game.send({ type: 'blank', blanked: true });
  await expect(scene(overlay, 'Standings')).toBeHidden();
  expect((await opacity(overlay)).covered).toBe(0);
});
