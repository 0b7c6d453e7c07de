import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { button, expect, picture } from './setup.js';

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** With `PICTURES` set, leaves a picture of the page in test-results to be looked at. */
export const pictureOnDemand = async (page, name) => process.env.PICTURES && picture(page, name);

/** Fails on a serious fault that axe finds, and on a page that spills sideways. */
export async function inspect(page, name) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe);
  const { faults, width } = await page.evaluate(findFaults);
  await pictureOnDemand(page, name);
  expect.soft(faults, name).toEqual([]);
  expect.soft(width, name).toBeLessThanOrEqual(page.viewportSize().width);
}

/** This runs in the page. */
async function findFaults() {
  await document.fonts.ready;
  // Text that is still fading in would be reported for its contrast.
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  // `region` is slow, and never reports a serious fault.
  const { violations } = await window.axe.run({ resultTypes: ['violations'], rules: { region: { enabled: false } } });
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  return { faults, width: document.documentElement.scrollWidth };
}

export async function inspectSheet(page, name, ...openers) {
  for (const opener of openers) await opener.click();
  await expect(page.getByRole('dialog').getByRole('button').nth(1)).toBeVisible();
  await inspect(page, name);
  await button(page, 'Close').click();
}
