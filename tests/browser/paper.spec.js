import { execFileSync } from 'node:child_process';
import { connected, territory } from './hub.js';
import { inspect } from './inspect.js';
import { codesIn, downloaded } from './printed.js';
import { button, expect, expectState, grid, started, test } from './setup.js';

test('the organiser prints, and what is printed seats a player and opens a territory', async ({ hub }) => {
  const game = await started(hub);
  const organiser = await hub.join('phone', hub.organiserCode);
  await button(organiser, 'A4').click();
  const pack = await downloaded(organiser, 'Download everything as one PDF');
  expect(execFileSync('pdfinfo', [pack]).toString()).toContain('(A4)');
  await button(organiser, 'Letter').click();
  await organiser.getByText('One player’s card and flags').click();
  await inspect(organiser, 'print');
  await organiser.setViewportSize({ width: 1280, height: 800 });
  await inspect(organiser, 'print-laptop');
  const card = await downloaded(organiser, 'Red');
  expect(execFileSync('pdfinfo', [card]).toString()).toContain('(letter)');
  const labels = codesIn(await downloaded(organiser, /^Territory labels/), 6).sort();
  expect(labels).toEqual([1, 2, 3, 4, 5, 6].map((number) => `${hub.origin}/at/${game.id}/${number}`));

  const red = await hub.open('phone', codesIn(card)[0]);
  await button(red, 'Join on this device').click();
  await connected(red);
  await red.goto(labels[3]);
  await expect(red.getByText('Held by Gold')).toBeVisible();
  await expect(red.getByRole('link', { name: 'Back to my screen' })).toHaveAttribute('href', `/play/${game.id}`);
  await red.goto(labels[0]);
  await red.waitForURL(`**/play/${game.id}`);
  await territory(red, 'B').click();
  await expectState(game, { territories: { b: { holder: 'red' } } });
});

test('a label shows its territory to a spectator, and puts it in a clerk’s hand', async ({ hub }) => {
  const game = await started(hub);
  const spectator = await hub.open('phone', `/at/${game.id}/1`);
  await expect(spectator.getByText('The home of Red')).toBeVisible();
  await inspect(spectator, 'scanned');
  await territory(spectator, 'B').click();
  await expect(spectator.getByText('Nobody holds it.')).toBeVisible();

  const clerk = await game.join('phone', 'clerk');
  await clerk.goto(`${hub.origin}/at/${game.id}/1`);
  await expect(button(clerk, 'Whose is A?')).toBeVisible();
  await territory(clerk, 'B').click();
  await expect(spectator.getByText('Held by Red')).toBeVisible();

  await spectator.goto(`${hub.origin}/at/${game.id}/13`);
  await expect(spectator.getByText('No such territory')).toBeVisible();
  const { id } = await hub.api('/games', { ruleset: 'mornington', private: true, setup: grid() });
  await spectator.goto(`${hub.origin}/at/${id}/1`);
  await expect(spectator.getByText('This screen takes a code')).toBeVisible();
});
