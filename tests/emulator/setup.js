/** What every test here has: a pad, and eyes on its screen. */
import { test as base, expect } from '@playwright/test';
import { Pico } from './pico.js';
import { diceOn, says } from './reading.js';

export { expect };

/** Every test fails if the stack comes within a quarter of its end, or the USB controller hangs. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  pico: async ({}, use) => {
    const pico = new Pico();
    await use(pico);
    pico.powerOff();
    if (test.info().errors.length) console.log(pico.oled.frames.at(-1)?.join('\n'));
    if (process.env.SHOW_STACK) console.log(`Stack: ${pico.deepestStack} of ${pico.stack.size} bytes`);
    expect(pico.deepestStack).toBeLessThan(pico.stack.size * 0.75);
    expect(pico.usb.isHung).toBe(false);
  },
});

/** Waits for a frame that passes, and forgets those before it. A picture that was only brief is not missed. */
async function frameWhere(pico, passes, message) {
  const { frames } = pico.oled;
  const look = () => {
    while (frames.length > 1 && !passes(frames[0])) frames.shift();
    return frames.length > 0 && passes(frames[0]);
  };
  await expect.poll(look, { message, intervals: [100] }).toBe(true);
  return frames[0];
}

export const seeWords = (pico, ...phrases) =>
  frameWhere(pico, (frame) => phrases.every((words) => says(frame, words)), `The pad says ${phrases.join(', ')}`);

/** Does something that rolls, and gives the faces that land above the `caption`. */
export async function seeDice(pico, caption, roll) {
  pico.oled.frames.length = 0;
  await roll();
  const hasDice = (frame) => diceOn(frame).length > 0;
  await frameWhere(pico, (frame) => !hasDice(frame) && says(frame, caption), 'The last dice leave the screen');
  return diceOn(await frameWhere(pico, (frame) => hasDice(frame) && says(frame, caption), 'The dice land'));
}
