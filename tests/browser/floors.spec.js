import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { click, drag, dragPixels, save, swipe, useTool } from './canvas.js';
import { territory } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, quick, test } from './setup.js';

const file = readFileSync(new URL('../fixtures/floor-1.json', import.meta.url));
const link = (page, name) => page.getByRole('link', { name, exact: true });
const warnings = (page) => page.getByRole('list', { name: 'Warnings' });
const corners = ({ shape }) => shape.map(String).sort().join(' ');

async function organiser(hub, size, path) {
  const page = await hub.join(size, hub.organiserCode);
  if (path) await page.goto(hub.secureOrigin + path);
  return page;
}

async function newFloor(hub, size) {
  const page = await organiser(hub, size, '/floors');
  await button(page, 'Draw one, or trace a photo').click();
  await expect(page.getByText('Drag out a rectangle')).toBeVisible();
  return page;
}

async function pick(page, tool, ...labels) {
  await useTool(page, tool);
  for (const label of labels) await territory(page, label).click();
}

test('a room gives a plan, whose floor the game is then made on', quick('mornington'), async ({ hub }) => {
  const page = await organiser(hub, 'laptop');
  await page.getByLabel('Players 2 to 16').fill('Red\nBlue\nGold');
  await link(page, 'Plan the room and the shopping').click();
  await expect(page.getByText('28 apples')).toBeVisible();
  await button(page, 'More: players').click({ clickCount: 7 });
  await expect(page.getByText('70 apples')).toBeVisible();
  await page.getByLabel('10 bell peppers').check();
  await page.getByLabel('Width').fill('3');
  await expect(page.getByText('That room is too small for a game.')).toBeVisible();
  await page.getByLabel('Width').fill('9');
  await page.reload();
  await expect(page.getByLabel('10 bell peppers')).toBeChecked();
  await expect(page.getByText('has never been timed on a floor')).toBeVisible();
  await inspect(page, 'plan');
  await page.setViewportSize({ width: 390, height: 760 });
  await page.getByLabel('Measured in').selectOption('feet');
  await expect(page.getByLabel('Width')).toHaveValue('29.5');
  for (let players = 10; players > 3; players--) await button(page, 'Fewer: players').click();
  await expect(page.getByText('28 apples')).toBeVisible();
  await expect(page.getByText(/\d+ ft of masking tape/)).toBeVisible();
  await inspect(page, 'plan-phone');

  await button(page, 'Play on it').click();
  await expect(page.getByText('and 5 plants')).toBeVisible();
  await inspect(page, 'new-game-phone');
  await button(page, 'Make the game').click();
  await expect.poll(async () => (await hub.api('/games')).games).toHaveLength(1);
  const { floor, players } = await (await hub.firstGame()).state();
  const planned = (await hub.api(`/floors/${(await hub.api('/floors'))[0].id}`)).layout.territories;
  expect(floor.territories.map(corners)).toEqual(planned.map(corners));
  const homes = Object.values(players).map(({ home }) => home);
  expect(homes.sort()).toEqual(planned.filter(({ home }) => home).map(({ id }) => id));
});

test(
  'a floor is drawn with a mouse, warned of, put right, and survives a reload unsaved',
  quick('mornington'),
  async ({ hub }) => {
    const page = await newFloor(hub, 'laptop');
    await drag(page, [0, 0], [800, 400]);
    await useTool(page, 'Split');
    await drag(page, [0, 200], [800, 200]);
    for (const x of [200, 400, 600]) await click(page, [x, 0], [x, 400]);
    await useTool(page, 'Draw');
    await click(page, [600, 500], [800, 500], [700, 650], [600, 500]);
    await button(page, 'Relabel by rows').click();
    await expect(warnings(page)).toContainText('C1 cannot be reached');
    await pick(page, 'Borders', 'C1', 'B4');
    await expect(page.getByText('No warnings.')).toBeVisible();
    await pick(page, 'Home', 'A1', 'B1');
    await pick(page, 'Plant', 'A2');
    await expect(warnings(page)).toContainText('The plant in A2 is next to the home in A1.');
    await expect(warnings(page)).toContainText('An unfair start: the homes in A1 and B1 are neighbours');
    await pick(page, 'Borders', 'A1', 'A2');
    await expect(warnings(page)).not.toContainText('The plant in A2');
    await pick(page, 'Terrain', 'B3');
    await page.getByLabel('The object').fill('The Cake');
    await button(page, 'Save the terrain').click();
    await useTool(page, 'Borders');
    await inspect(page, 'editor-borders');

    await pick(page, 'Merge', 'A3', 'B1');
    await expect(page.getByText('A3 and B1 do not share a side.')).toBeVisible();
    await pick(page, 'Merge', 'A3', 'A4');
    await pick(page, 'Erase', 'B2');
    await page.keyboard.press('Control+z');
    await button(page, 'Undo').click();
    await expect(territory(page, 'A4')).toBeVisible();
    await button(page, 'Redo').click();
    await pick(page, 'Adjust', 'B2');
    await drag(page, [400, 200], [450, 250]);
    await page.getByLabel('Name', { exact: true }).fill('<b>The Moor</b>');
    await page.getByLabel('The floor’s name').fill('Main hall');
    await inspect(page, 'editor');

    await page.reload();
    const { name, layout } = await save(hub, page);
    const plots = Object.fromEntries(layout.territories.map((plot) => [plot.id, plot]));
    expect([name, ...Object.keys(plots)].join(' ')).toBe('Main hall a1 a2 a3 b1 b2 b3 b4 c1');
    expect(layout).toMatchObject({ joined: [['b4', 'c1']], parted: [['a1', 'a2']] });
    expect(plots).toMatchObject({ b2: { name: '<b>The Moor</b>' }, b3: { terrain: { name: 'The Cake' } } });
    expect(corners(plots.a3)).toBe('400,0 450,250 600,200 800,0 800,200');
  },
);

test('fingers split, slide a side and pinch, and a floor goes out and in as a file', async ({ hub }) => {
  const page = await organiser(hub, 'phone', '/floors');
  const upload = (buffer) =>
    page.getByLabel('Add a floor file').setInputFiles({ name: 'floor.json', mimeType: 'application/json', buffer });
  await upload(file.subarray(0, 200));
  await expect(page.getByText('cut short')).toBeVisible();
  await upload(file);
  await link(page, 'Edit').tap();
  await territory(page, 'A1').tap();
  await swipe(page, [
    [60, 0],
    [60, -40],
  ]);
  await useTool(page, 'Split');
  await swipe(page, [
    [300, -30],
    [300, 100],
  ]);
  await pick(page, 'Adjust', 'B2');
  await inspect(page, 'editor-phone');
  await useTool(page, 'Draw');
  const { width } = await territory(page, 'B2').boundingBox();
  await swipe(
    page,
    [
      [200, 100],
      [150, 100],
    ],
    [
      [300, 100],
      [350, 100],
    ],
  );
  await expect.poll(async () => (await territory(page, 'B2').boundingBox()).width / width).toBeCloseTo(2, 1);

  await link(page, 'All floors').tap();
  await expect(page.getByText('Not saved yet')).toBeVisible();
  await link(page, 'Carry on').tap();
  const saved = await save(hub, page);
  expect(saved.layout.territories).toHaveLength(8);
  expect(corners(saved.layout.territories[0])).toBe('0,-40 0,100 120,-40 120,100');
  await link(page, 'All floors').tap();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').tap()]);
  await inspect(page, 'floors-phone');
  await button(page, 'Delete').tap();
  await button(page, 'Delete it').tap();
  await expect(page.getByText('No floors yet.')).toBeVisible();
  await upload(readFileSync(await download.path()));
  await expect(page.getByText('Added “Café Zoë, upstairs”.')).toBeVisible();
  expect(await hub.api(`/floors/${(await hub.api('/floors'))[0].id}`)).toEqual(saved);
});

/** A camera that looks down at a floor of 6 m by 4 m from beyond its near side. Gives shares of its picture. */
const seenAt = ([x, y]) => [0.5 + (0.6 * (x - 280)) / (900 - y), -0.7 + 800 / (900 - y)];

/** Its picture of that floor, taped every two metres. */
function photograph() {
  const picture = new PNG({ width: 800, height: 600 });
  for (let index = 0; index < 800 * 600; index++) {
    const y = 900 - 800 / (Math.floor(index / 800) / 600 + 0.7);
    const x = 280 + (((index % 800) / 800 - 0.5) * (900 - y)) / 0.6;
    const isTape = x > -4 && x < 604 && y > -4 && y < 404 && [x, y].some((at) => (at + 4) % 200 < 8);
    picture.data.set(isTape ? [245, 240, 220, 255] : [90, 60, 40, 255], 4 * index);
  }
  return PNG.sync.write(picture);
}

test('a slanted photo is laid flat, so that its tape lies where it was measured', async ({ hub }) => {
  const page = await newFloor(hub, 'tablet');
  await useTool(page, 'Photo');
  const choose = (buffer) =>
    page.getByLabel('Take or choose a photo').setInputFiles({ name: 'hall.png', mimeType: 'image/png', buffer });
  await choose(file);
  await expect(page.getByRole('dialog').getByText('cannot read “hall.png” as a picture')).toBeVisible();
  await choose(photograph());
  await button(page, 'Far left corner').hover();
  const photo = await page.getByAltText('as it was photographed').boundingBox();
  const rings = { 'Far left': [0, 0], 'Far right': [600, 0], 'Near right': [600, 400], 'Near left': [0, 400] };
  for (const [name, corner] of Object.entries(rings)) {
    const [ring, [right, down]] = [await button(page, `${name} corner`).boundingBox(), seenAt(corner)];
    const to = { x: photo.x + right * photo.width, y: photo.y + down * photo.height };
    await dragPixels(page, { x: ring.x + ring.width / 2, y: ring.y + ring.height / 2 }, to);
  }
  await page.getByLabel('Left to right').fill('6');
  await page.getByLabel('Near to far').fill('4');
  await inspect(page, 'photo');
  await button(page, 'Lay it under the floor').click();
  await drag(page, [200, 0], [200, 400]);
  await page.reload();

  const image = await page.locator('image').evaluate(async (image) => {
    const flat = Object.assign(new Image(), { src: image.href.baseVal });
    await flat.decode();
    const context = new OffscreenCanvas(600, 400).getContext('2d');
    context.drawImage(flat, ...['x', 'y', 'width', 'height'].map((name) => image[name].baseVal.value));
    const isTape = (x, y) => context.getImageData(x, y, 1, 1).data[2] > 128;
    const near = (at) => [at - 10, at, at + 10];
    return [near(200).map((y) => isTape(500, y)), near(400).map((x) => isTape(x, 50))];
  });
  expect(image).toEqual(Array(2).fill([false, true, false]));
  await inspect(page, 'tracing');
  const { layout } = await save(hub, page);
  expect(layout.territories.map(corners)).toEqual(['200,0 200,400 600,0 600,400', '0,0 0,400 200,0 200,400']);
});
