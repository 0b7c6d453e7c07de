/** What the organiser prints, and what a camera reads from it. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { button } from './setup.js';

export async function downloaded(page, name) {
  const panel = page.getByRole('region', { name: 'Print' });
  const [download] = await Promise.all([page.waitForEvent('download'), button(panel, name).click()]);
  return download.path();
}

/** The codes on a PDF's first pages. */
export function codesIn(file, pages = 1) {
  execFileSync('pdftoppm', ['-r', '150', '-gray', '-l', String(pages), file, file]);
  const pictures = readdirSync(dirname(file)).filter((name) => name.startsWith(`${basename(file)}-`));
  const paths = pictures.map((name) => join(dirname(file), name));
  const report = execFileSync('ZXingReader', ['-1', '-format', 'QRCode', ...paths]).toString();
  return [...report.matchAll(/"(.*)"/g)].map(([, code]) => code);
}
