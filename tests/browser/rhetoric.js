/** Blood, Love, and Rhetoric, as a player's fingers know it. */
import { pathToFileURL } from 'node:url';
import { button, expect, test } from './setup.js';

export const COURT = [
  { id: 'fool', name: 'Feather the Fool' },
  { id: 'monk', name: 'Friar Thimble' },
  { id: 'spy', name: 'Lady Inkhorn' },
];

export const createCourt = (hub, options, players = COURT) =>
  hub.create({ players, options }, 'The Court of Queen Gloriosa', 'rhetoric');

export const square = (page, name) => page.getByRole('group', { name, exact: true });

export const cardsOnOffer = (page) => page.getByRole('list', { name: 'Cards on the table' }).getByRole('button');

export const draftBox = (page) => page.getByRole('textbox', { name: /^Line \d+/ });

export const bid = (page, name, stake) => button(square(page, name), stake).click();

export async function throwDice(page, action, [first, second]) {
  await button(page, action).click();
  await button(square(page, 'First die'), String(first)).click();
  await button(square(page, 'Second die'), String(second)).click();
}

/** Ends a line on the word that the screen asks for, and plays it. Gives the line. */
export async function playLine(page, start, ...claims) {
  await expect(page.getByRole('button', { name: /^(Play|Write a line)/ })).toBeVisible();
  const line = `${start} ${await page.locator('label .word').last().textContent()}`;
  await draftBox(page).fill(line);
  if (claims.length) await button(page, 'Claim a figure').click();
  for (const claim of claims) await button(page.locator('.chart'), claim).click();
  if (claims.length) await button(page, 'Hide the chart').click();
  await page.getByRole('button', { name: /^Play my line/ }).click();
  return line;
}

/** Keeps the first poem on a page, and opens the file with the hub gone. */
export async function keep(hub, page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Keep this' }).first().click(),
  ]);
  const kept = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(kept);
  await hub.kill();
  return hub.open('laptop', pathToFileURL(kept).href);
}

export const pagesPrinted = async (page) => (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length;
