/**
 * Playwright taps faster than any hand, and a busy machine slower. So the events of a page keep a hand's time: a
 * second between taps, unless `doubleTap` says otherwise. This runs in the page.
 */
export function keepHandTime() {
  let time = 0;
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => (time += window.tapGap ?? 1000), { capture: true });
  Object.defineProperty(UIEvent.prototype, 'timeStamp', { get: () => time });
}

/** Two taps on one spot, 200 ms apart. To be sure that the screen has changed between them, wait for it in `between`. */
export async function doubleTap(target, between = () => target.page().waitForTimeout(200)) {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = () => (hasTouch ? page.touchscreen.tap(...spot) : page.mouse.click(...spot));
  await tap();
  await between();
  await page.evaluate(() => (window.tapGap = 200));
  await tap();
  await page.evaluate(() => delete window.tapGap);
}
