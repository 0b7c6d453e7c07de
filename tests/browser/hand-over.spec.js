import { FRONTIER } from './one-night.js';
import { button, expect, started, test } from './setup.js';

async function fillIn(page, leaver, name) {
  await button(page, 'Hand over a seat').click();
  await button(page.getByRole('group', { name: 'Who is leaving' }), leaver).click();
  await page.getByLabel('The newcomer’s name').fill(name);
}

test('a seat that another official has just handed over is not handed over again unseen', async ({ hub }) => {
  const game = await started(hub);
  const organiser = await hub.join('laptop', hub.organiserCode);
  await fillIn(organiser, 'Blue', 'Teal');
  await game.send({ type: 'hand-over', player: 'blue', name: 'Mauve' });
  await button(organiser, 'Hand it over').click();
  await expect(organiser.getByRole('dialog').getByRole('alert')).not.toBeEmpty();
  expect((await game.state()).players.blue.name).toBe('Mauve');

  await button(organiser.getByRole('group', { name: 'Who is leaving' }), 'Mauve').click();
  await button(organiser, 'Hand it over').click();
  await expect(organiser.getByRole('dialog', { name: 'Welcome' })).toContainText('Teal');
});

test('One-Night hands a seat over with a warning about its secrets, and seats no latecomer', async ({ hub }) => {
  const game = await hub.create(FRONTIER, 'A short night', 'one-night');
  const organiser = await hub.join('laptop', hub.organiserCode);
  await fillIn(organiser, 'Count Nocturne', 'Lady Dusk');
  await expect(button(organiser, 'Seat a latecomer')).toHaveCount(0);
  await button(organiser, 'Hand it over').click();
  await expect(organiser.getByRole('dialog', { name: 'Welcome' })).toContainText('shows the seat’s secrets');
  expect((await game.state()).north.name).toBe('Lady Dusk');
});
