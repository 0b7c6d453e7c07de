/** Strokes on the map, as a touch screen reports them. */
import { territory } from './hub.js';

const sessions = new WeakMap();

export async function middleOf(page, label) {
  const { x, y, width, height } = await territory(page, label).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `touchPoints` are all the fingers that are down after it. */
export async function touch(page, type, ...touchPoints) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send('Input.dispatchTouchEvent', { type, touchPoints });
}

/** Goes through the middle of each territory, and keeps the finger down. */
export async function draw(page, labels) {
  const [start, ...rest] = await Promise.all([...labels].map((label) => middleOf(page, label)));
  await touch(page, 'touchStart', start);
  for (const point of rest) await touch(page, 'touchMove', point);
}

export async function stroke(page, labels) {
  await draw(page, labels);
  await touch(page, 'touchEnd');
}

/** Types on the number pad. */
export async function type(page, digits) {
  for (const name of digits) await page.getByRole('group', { name: 'Digits' }).getByRole('button', { name }).click();
}

/** Sets one of the number pad's counts. */
export async function count(page, label, number) {
  await page.getByRole('button', { name: new RegExp(`^${label}: \\d+$`) }).click();
  await type(page, String(number));
}
