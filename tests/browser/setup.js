import { test as base, expect } from '@playwright/test';
import { Hub, launchOptions } from './hub.js';

export { expect };

export const RULESETS = ['mornington', 'rhetoric', 'one-night', 'lakkar'];

/** Has `tests/run` run a test. With a ruleset, a change to another game alone does not run it again. */
export const quick = (ruleset) => ({ tag: ruleset ? ['@quick', `@${ruleset}`] : '@quick' });

/** Every test has a hub of its own, and fails if any page throws. A test that fails leaves a picture of each page. */
export const test = base.extend({
  hub: async ({ browser }, use) => {
    const hub = new Hub(browser);
    await hub.start();
    await use(hub);
    if (test.info().errors.length > 0)
      await Promise.allSettled(hub.pages.map((page, number) => picture(page, `failed-${number}`)));
    await hub.close();
    expect(hub.errors).toEqual([]);
  },
});

export const picture = (page, name) =>
  page.screenshot({ path: test.info().outputPath(`${name}.png`), animations: 'disabled', fullPage: true });

/**
 * Red at A, Gold at D and Blue at L, with a plant at J.
 *
 *     A B C D
 *     E F G H
 *     I J K L
 */
export function grid(options = {}, names = ['Red', 'Blue', 'Gold']) {
  const square = (id, index) => {
    const [x, y] = [(index % 4) * 120, Math.floor(index / 4) * 100];
    return {
      id,
      shape: [
        [x, y],
        [x + 120, y],
        [x + 120, y + 100],
        [x, y + 100],
      ],
    };
  };
  return {
    floor: { territories: [...'abcdefghijkl'].map(square) },
    players: names.map((name, seat) => ({ id: ['red', 'blue', 'gold'][seat], name, home: 'ald'[seat] })),
    plants: ['j'],
    options: { veto_seconds: 600, ...options },
  };
}

export async function started(hub, setup = grid(), title) {
  const game = await hub.create(setup, title);
  await game.send({ type: 'start' });
  return game;
}

export const place = (holder, territory, units) => ({ type: 'correct', territory, holder, units });

/** By its whole name, or by a pattern. */
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Taps each button in turn. */
export async function tapEach(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Azad's console, turned to its map. */
export async function consoleMap(game) {
  const page = await game.join('tablet', 'adjudicator');
  await button(page, 'Map').tap();
  return page;
}

/** Waits until the hub's state has these parts. */
export const expectState = (game, parts) => expect.poll(() => game.state()).toMatchObject(parts);

/** The part of a state that has these holders. */
export const held = (by) => ({
  territories: Object.fromEntries(Object.entries(by).map(([at, holder]) => [at, { holder }])),
});

/** Tests in which Chromium plays a file as its `audio` or `video` device, and never asks for leave to use it. */
export const capturing = (kind, file) =>
  test.extend({
    launchOptions: {
      ...launchOptions,
      args: [
        ...launchOptions.args,
        '--use-fake-device-for-media-stream',
        '--use-fake-ui-for-media-stream',
        `--use-file-for-fake-${kind}-capture=${file}`,
      ],
    },
  });

export const paste = (box, text) =>
  box.evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
