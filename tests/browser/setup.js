import { test as base, expect } from '@playwright/test';
import { Hall } from './hub.js';

export { expect };

/** Every test has a hub of its own, and fails if any page throws. */
export const test = base.extend({
  hall: async ({ browser }, use) => {
    const hall = new Hall(browser);
    await hall.start();
    await use(hall);
    await hall.close();
    expect(hall.errors).toEqual([]);
  },
});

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

export async function started(hall, setup = grid(), title) {
  const game = await hall.create(setup, title);
  await game.send({ type: 'start' });
  return game;
}

export const place = (holder, territory, units) => ({ type: 'correct', territory, holder, units });

/** By its whole name, or by a pattern. */
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Waits until the hub's state has these parts. */
export const expectState = (game, parts) => expect.poll(() => game.state()).toMatchObject(parts);

export const paste = (box, text) =>
  box.evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
