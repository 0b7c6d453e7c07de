/** Azad's floor as the stage of the big screen. */
import { connected, place as placeName, roomsIn } from '../../kiosk/src/games/mornington/kiosk/placement.ts';
import { contains } from '../../kiosk/src/floor-editor/geometry/shapes.ts';
import { cheerSocket, sendAsFan } from './crowd.js';
import { expectFits } from './fits.js';
import { BATTLE, held, pass, scene } from './held-screen.js';
import { sizes } from './hub.js';
import { inspect, pictureOnDemand } from './inspect.js';
import { legibility } from './legibility.js';
import { seeded } from './seeded.js';
import { button, expect, grid, place, quick, started, test } from './setup.js';

const LEAST_TEXT = 32;
const PROJECTOR = { ...sizes.projector, reducedMotion: 'reduce' };
const SIXTEEN = [
  ...['Empress Clementine', 'Baron Russet', 'Admiral Plantain', 'The Dowager Quince', 'Marshal Bramley', 'Lady Muscat'],
  ...['Vizier Kumquat', 'Count Damson', 'Satrap Satsuma', 'Old King Medlar', 'Его Сиятельство', '橘子皇帝', 'Bo'],
  ...['Her Imperial Ripeness the Fig of the Orchard', 'Wolfeschlegelsteinhausenbergerdorff', 'Countess Damson'],
];

const floorOf = (page) => page.getByRole('img', { name: 'The floor' });

test('a name that is said to fit lies within its empire, and none is ever small', quick('mornington'), () => {
  for (let seed = 1; seed <= 40; seed++) {
    const random = seeded(seed);
    const squares = grid().floor.territories.filter(() => random(3));
    const wordings = [{ lines: ['A name'], width: 2 + random(8), isWhole: true }];
    const { centre, width, height, size, fits } = placeName(wordings, roomsIn(squares, 32), 32, 480);
    expect(size).toBeGreaterThanOrEqual(32);
    expect(centre[0] - width / 2).toBeGreaterThanOrEqual(0);
    for (const across of fits ? [-0.5, -0.17, 0.17, 0.5] : [])
      for (const down of [-0.5, 0.5]) {
        const point = [centre[0] + across * width, centre[1] + down * height];
        expect(squares.some(({ shape }) => contains(shape, point))).toBe(true);
      }
  }
  const borders = ['ab', 'cd', 'bc', 'ef', 'fz'].map((ends) => [...ends]);
  expect(connected([...'geabcdf'], borders).map((ids) => ids.sort().join(''))).toEqual(['abcd', 'ef', 'g']);
});

test('an empire is one shape under its ruler’s name, and a move is an arrow on it', async ({ hub }) => {
  const game = await started(hub, grid({}, ['Empress Clementine', 'Baron Russet', 'Count Damson']));
  const kiosk = await held(game, undefined, PROJECTOR);
  const floor = floorOf(kiosk);
  await game.send(...[...'bef'].map((at) => place('red', at, { infantry: 3 })), place('blue', 'i', { infantry: 1 }));
  await expect(floor.locator('.empire').last()).toHaveAttribute('d', /^(M[^M]+){4}$/);
  await expect(floor.locator('.empire')).toHaveCount(3);
  await expect(floor.locator('.name')).toContainText([/Clementine/, /Russet/, /Damson/]);
  await expect(floor.locator('.crown')).toHaveCount(1);
  await expect(kiosk.getByRole('img', { name: 'Empress Clementine leads with 4 territories' })).toHaveText(
    'Clementine',
  );

  await game.send({ type: 'move', player: 'red', from: 'f', to: 'g' });
  const [arrow, map] = [await floor.locator('.path svg').boundingBox(), await floor.locator('.camera').boundingBox()];
  expect([arrow.x - map.x, arrow.width].map((length) => Math.round((8 * length) / map.width))).toEqual([3, 2]);
  await pictureOnDemand(kiosk, 'move');
  await pass(kiosk, 4500);
  await expect(floor.locator('.path')).toHaveCount(0);

  await game.send({ type: 'move', player: 'red', from: 'f', to: 'j', units: { infantry: 1 } });
  await expect(scene(kiosk, 'A plant is taken')).toContainText('takes J from F');
  await inspect(kiosk, 'capture');
  await game.send({ type: 'configure', options: { tracking: 'holders' } });
  await pass(kiosk, 1000);
  await game.send({ type: 'battle', player: 'red', from: 'e', to: 'i', result: 'lost' });
  await expect(scene(kiosk, 'The battle for I')).toContainText('Baron Russet beats Empress Clementine');
  await expect(floor.locator('.hasLost')).toHaveCount(1);
  await inspect(kiosk, 'clash');
});

test('one story is told at a time, and a rule’s last seconds are not hidden by a battle', async ({ hub }) => {
  const game = await started(hub, grid({ veto_seconds: 600 }));
  const kiosk = await held(game);
  const story = scene(kiosk, 'Commentary');
  await game.send({ type: 'comment', text: 'A bold apple.' });
  await pass(kiosk, 1500);
  await expect(story).toHaveText('A bold apple.');
  await game.send({ type: 'propose', player: 'red', name: 'The Peel', text: 'All must peel.' });
  await expect(story).toHaveText(/^\s*\d+\s*The Peel\s*Red\s*All must peel.\s*$/);
  await pass(kiosk, 592_000);
  await expect(story.getByRole('timer')).toHaveAccessibleName(/^[789] seconds/);
  await pass(kiosk, 1000);
  await game.send(...BATTLE);
  await expect(floorOf(kiosk).locator('.burst')).toBeVisible();
  await expect(story.getByRole('heading')).toHaveText(['The Peel']);
  await game.send({ type: 'veto', player: 'gold' });
  await expect(story.getByRole('heading')).toHaveText(['Veto!']);
  expect((await legibility(kiosk)).isMapInSight).toBe(true);
});

test('with sixteen players and a busy crowd, nothing is under 32 px and nobody is left out', async ({ hub }) => {
  await hub.kill();
  await hub.serveWith('--public-url', '192.168.8.2');
  await hub.api('/network/wifi', { name: 'Azad', password: 'aubergine' }, 'PUT');
  const players = SIXTEEN.map((name) => ({ name }));
  const game = await started(hub, { players, floor: { seed: 5, pattern: 'voronoi' }, options: { veto_seconds: 600 } });
  const [kiosk, overlay] = [await held(game, undefined, PROJECTOR), await held(game, `/overlay/${game.id}`, PROJECTOR)];
  async function look(name, sign, pages = [kiosk, overlay]) {
    for (const page of pages) {
      await expect(page.getByText(sign).first()).toBeVisible();
      await expectFits(page, name);
      await pictureOnDemand(page, `${name}-${pages.indexOf(page)}`);
      const { size, text } = (await legibility(page)).smallest;
      expect.soft(size, `${name}: ${text}`).toBeGreaterThanOrEqual(LEAST_TEXT);
      const rows = await page.getByLabel('Standings').getByRole('listitem').all();
      expect(rows).toHaveLength(16);
      for (const row of rows) await expect(row).toBeInViewport({ ratio: 0.99 });
    }
    for (const page of [kiosk, overlay]) await pass(page, 15_000);
  }

  const [forecast] = Object.keys((await hub.api(`/games/${game.id}/show`)).forecasts);
  await sendAsFan(game, 1, { type: 'predict', forecast, choice: 'p2' });
  const cheer = await cheerSocket(game);
  await cheer(1, 'p3');
  await game.send({ type: 'post', text: 'Tea is at four, and all are welcome. '.repeat(9), pinned: true });
  await look('crowd', 'Tea is at four');
  const { floor, territories } = await game.state();
  const [from, to] = floor.borders.find((ends) => ends.every((at) => !territories[at].holder));
  const army = { infantry: 12, cavalry: 3, artillery: 2 };
  const bonus = { side: 'attacker', amount: 3, reason: 'An exceptionally fine hat, worn at a rakish angle' };
  await game.send(place('p14', from, army), place('p15', to, army), { type: 'battle', player: 'p14', from, to, bonus });
  await look('battle', 'The attack carries');
  await game.send({
    type: 'propose',
    player: 'p14',
    name: 'The Peel',
    text: 'All must peel, and be seen to. '.repeat(9),
  });
  await look('rule', 'All must peel');
  await game.send({ type: 'veto', player: 'p15' });
  await look('veto', 'Veto!');
  for (const [kind, sign] of Object.entries({ race: 'Now', rules: 'The Peel', primer: 'An empire is at stake' })) {
    const page = await held(game, `/kiosk/${game.id}?view=${kind}`, PROJECTOR);
    await look(kind, sign, [page]);
    await page.close();
  }
});

test('the commentary is read aloud when asked, by a voice on the device, and stops if it is withdrawn', async ({
  hub,
}) => {
  const game = await started(hub);
  const kiosk = await held(game);
  await kiosk.evaluate(() => {
    window.heard = [];
    window.voices = [{ name: 'Far', lang: 'en-GB', default: true, localService: false }];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () => window.voices,
      speak: ({ voice, text }) => window.heard.push(`${voice.name}: ${text}`),
      cancel: () => window.heard.push('stop'),
    });
  });
  const heard = () => expect.poll(() => kiosk.evaluate(() => window.heard.slice(-2)));
  await game.send({ type: 'comment', text: 'A bold apple.' });
  await pass(kiosk, 1500);
  await expect(kiosk.getByRole('blockquote')).toHaveText('A bold apple.');
  await button(kiosk, 'Turn voice on').click();
  await expect(button(kiosk, 'This browser has no English voice')).toBeVisible();
  await heard().toEqual([]);

  await kiosk.evaluate(() => {
    window.voices.push({ name: 'Near', lang: 'en-US', localService: true });
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  });
  const { seq } = await hub.api(`/games/${game.id}/commands`, { type: 'post', text: 'A rash pear.' });
  await pass(kiosk, 1500);
  await heard().toContain('Near: A rash pear.');
  await game.send({ type: 'retract', seq });
  await pass(kiosk, 1500);
  await expect(kiosk.getByRole('blockquote')).toHaveText('A bold apple.');
  await heard().toEqual(['Near: A rash pear.', 'stop']);
});
