import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { button, expect, test } from './setup.js';

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Runs axe, checks that nothing spills sideways, and leaves a picture in test-results to be looked at. */
export async function inspect(page, name) {
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`), animations: 'disabled', fullPage: true });
  await page.evaluate(axe);
  const { violations } = await page.evaluate(() => window.axe.run());
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`)),
      name,
    )
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
    .toBeLessThanOrEqual(page.viewportSize().width);
}

export async function inspectSheet(page, name, ...openers) {
  for (const opener of openers) await opener.click();
  await expect(page.getByRole('dialog').getByRole('button').nth(1)).toBeVisible();
  await inspect(page, name);
  await button(page, 'Close').click();
}
