import { fileURLToPath } from 'node:url';
import { inspect } from './inspect.js';
import { button, expect, expectState, paste, test } from './setup.js';

const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const csv = (text, encoding) => ({ name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(text, encoding) });
const bring = (page, file) => page.getByLabel('Add from a file').setInputFiles(file);
const tick = (page, name) => page.getByRole('checkbox', { name });

async function newGame(hub, ruleset, size = 'phone') {
  const organiser = await hub.join(size, hub.organiserCode);
  await organiser.getByRole('combobox', { name: 'Game' }).selectOption(ruleset);
  return organiser;
}

test('a pasted roster and a workbook merge with no duplicates, and their prizes reach the game', async ({ hub }) => {
  const organiser = await newGame(hub, 'mornington', 'laptop');
  const box = organiser.getByLabel('Players 2 to 16');
  await paste(box, 'Name\tGrapes\nCount Damson\tlots');
  await expect(organiser.getByText('in row 2, under grapes, “lots” is not a whole number')).toBeVisible();
  await button(organiser, 'Close').click();
  await paste(box, 'Name\tGrapes\nCount Damson\t3\nbaron russet\t');
  await expect(box).toHaveValue('Count Damson\nbaron russet');
  for (const added of [2, 0]) {
    await bring(organiser, fixture('roster.xlsx'));
    await button(organiser, 'Add 3 players').click();
    await expect(organiser.getByText(`Read 3, of whom ${added} are new.`)).toBeVisible();
  }
  await expect(organiser.getByText('6 plants')).toBeVisible();
  await inspect(organiser, 'roster');
  // Closing a sheet must not submit the form that it is in.
  await bring(organiser, fixture('rosters/heats.xls'));
  await button(organiser, 'Close').click();
  expect((await hub.api('/games')).games).toEqual([]);
  await button(organiser, 'Make the game').click();
  await expect(organiser.getByText('Codes to hand out')).toBeVisible();
  await expectState(await hub.firstGame(), {
    players: { p1: { grapes: 8 }, p2: { grapes: 7, peppers: 2 }, p3: { name: 'Zoë Quince' } },
  });
});

test('the organiser finds a heat in a long export, picks the column and ticks the rows', async ({ hub }) => {
  const organiser = await newGame(hub, 'rhetoric');
  const ticket = (_, at) =>
    `Citizen ${at},Fruit ${at},${at === 2 ? 'canceled' : 'paid'},c${at}@example.org,${at < 5 ? 'Saturday' : 'Sunday'}`;
  await bring(
    organiser,
    csv(['Full name,Badge name,Status,Email,Heat', ...Array.from({ length: 300 }, ticket)].join('\n')),
  );
  await expect(button(organiser, '299 are ticked, and 8 can play')).toBeDisabled();
  await expect(tick(organiser, 'Fruit 2 “Status” says “canceled”')).not.toBeChecked();
  await inspect(organiser, 'preview');
  await button(organiser, 'Untick all').tap();
  await organiser.getByLabel('Find in the table').fill('saturday');
  await organiser.getByLabel('Find in the table').press('Enter');
  await button(organiser, 'Tick all').tap();
  await tick(organiser, 'Fruit 0').tap();
  await organiser.getByLabel('Names from').selectOption('Full name');
  await expect(tick(organiser, 'Citizen 0')).not.toBeChecked();
  await button(organiser, 'Add 3 players').tap();
  await expect(organiser.getByLabel('Players 3 to 8')).toHaveValue('Citizen 1\nCitizen 3\nCitizen 4');
});

test('a file that is not Unicode is read in the encoding whose names look right', async ({ hub }) => {
  const organiser = await newGame(hub, 'lakkar');
  await bring(organiser, csv('Nome;Cognome\rZo\x91;Quince\rRen\x8ee;Russet\rBj\x9arn;Muscat', 'latin1'));
  await expect(organiser.getByText('This file is not Unicode')).toBeVisible();
  await inspect(organiser, 'encodings');
  await organiser.getByRole('button', { name: /Zoë, Renée, Björn/ }).tap();
  await expect(organiser.getByText('none is headed “Name”')).toBeVisible();
  await inspect(organiser, 'unknown-headings');
  await organiser.getByText('Headings, and what is not used').tap();
  await organiser.getByLabel('The headings are in').selectOption('Row 1');
  await expect(button(organiser, 'Add 3 players')).toBeEnabled();
  await organiser.getByLabel('Followed by').selectOption('Cognome');
  await button(organiser, 'Add 3 players').tap();
  await expect(organiser.getByLabel('Players 3 to 8')).toHaveValue('Zoë Quince\nRenée Russet\nBjörn Muscat');
});

test('One-Night takes its two from any sheet of a workbook, or from a pasted pair', async ({ hub }) => {
  const organiser = await newGame(hub, 'one-night');
  const [south, north] = ['South’s name', 'North’s name'].map((label) => organiser.getByLabel(label));
  await paste(south, 'Madam Vesper\nCount Nocturne');
  await expect(north).toHaveValue('Count Nocturne');
  await bring(organiser, fixture('rosters/heats.ods'));
  await expect(button(organiser, '3 are ticked, and 2 can play')).toBeDisabled();
  await inspect(organiser, 'sheets');
  await organiser.getByRole('combobox', { name: 'Sheet' }).selectOption('Heat 2');
  await button(organiser, 'Add 1 player').tap();
  await expect(south).toHaveValue('Madam Vesper');
  await expect(north).toHaveValue('Sir Pomelo');
});

test('premises that are not Unicode ask for their encoding too', async ({ hub }) => {
  const game = await hub.create({ players: [{ name: 'Red' }, { name: 'Blue' }], floor: { seed: 1 } });
  const desk = await game.join('laptop', 'commentator');
  await button(desk, 'Premises').click();
  await desk.getByLabel('Or from a spreadsheet').setInputFiles(csv('Zo\xeb: all things ripen', 'latin1'));
  await desk.getByRole('button', { name: /Zoë: all things ripen/ }).click();
  await expect(desk.getByText('Read 1, of which 1 is new.')).toBeVisible();
});
