/** Working the floor editor's canvas. Points are in centimetres on the floor. */
import { button, expect } from './setup.js';

const pixelOf = (page, point) =>
  page.getByRole('group', { name: 'The floor' }).evaluate((svg, point) => {
    const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
    return { x, y };
  }, point);

export const useTool = (page, name) => button(page.getByRole('group', { name: 'Tools' }), name).click();

export async function click(page, ...points) {
  for (const point of points) {
    const { x, y } = await pixelOf(page, point);
    await page.mouse.click(x, y);
  }
}

export async function dragPixels(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
}

export const drag = async (page, from, to) => dragPixels(page, await pixelOf(page, from), await pixelOf(page, to));

/** Each finger goes from its first point to its second. */
export async function swipe(page, ...fingers) {
  const screen = await page.context().newCDPSession(page);
  const at = (end) => Promise.all(fingers.map(async (finger, id) => ({ id, ...(await pixelOf(page, finger[end])) })));
  const stages = { touchStart: await at(0), touchMove: await at(1), touchEnd: [] };
  for (const [type, touchPoints] of Object.entries(stages))
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
}

/** Saves the floor, and gives what the hub then has. */
export async function save(hub, page) {
  await button(page, 'Save').click();
  await expect(button(page, 'Saved')).toBeVisible();
  return hub.api(`/floors/${new URL(page.url()).hash.slice(1)}`);
}
