import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { createCourt } from './rhetoric.js';
import { inspect } from './inspect.js';
import { button, expect, grid, place, started, test } from './setup.js';

/** Red beats Blue, has a rule vetoed, and wins. */
async function played(hub) {
  const game = await started(hub, grid({}, ['Red', '<b>Blue</b>', 'Gold']), 'Heat 1');
  await game.send(
    place('red', 'k', { infantry: 30 }),
    { type: 'propose', player: 'red', name: 'The Tithe', text: 'One grape in ten is mine.' },
    { type: 'veto', player: 'gold' },
    { type: 'comment', text: 'A pepper well spent.' },
    { type: 'battle', player: 'red', from: 'k', to: 'l' },
    { type: 'finish', winners: ['red'] },
  );
  return game;
}

test('a replay is scrubbed, stepped and played, and goes dark when the game is blanked', async ({ hub }) => {
  const game = await played(hub);
  const phone = await hub.open('phone', `/replay/${game.id}`);
  const [scrubber, lead] = [phone.getByRole('slider'), phone.locator('.lead')];
  await expect(lead).toHaveText('The players are taking their places');
  await scrubber.fill('3');
  await expect(lead).toHaveText('Red leads with 2 territories');
  await expect(phone.getByRole('timer')).toBeVisible();
  await button(phone, 'Step on').click();
  await expect(phone.getByText('Veto!', { exact: true })).toBeVisible();
  await inspect(phone, 'replay-phone');
  await expect(phone).toHaveURL(/#4$/);
  await phone.reload();
  await expect(scrubber).toHaveValue('4');
  await phone.getByLabel('Speed').selectOption('16×');
  await button(phone, 'Play').click();
  await expect(lead).toHaveText('Red wins');
  await expect(button(phone, 'Play')).toBeVisible();
  await scrubber.fill('1');
  await expect(lead).toHaveText('3 players are level on 1 territory');

  const projector = await hub.open('projector', `/replay/${game.id}`);
  const { marks } = await hub.api(`/games/${game.id}/replay`);
  for (const { seq } of marks.slice(0, 2)) {
    await button(projector, 'Next big moment').click();
    await expect(projector).toHaveURL(new RegExp(`#${seq}$`));
  }
  await expect(projector.locator('.remark')).toHaveText(marks[1].text);
  await inspect(projector, 'replay-projector');

  await game.send({ type: 'blank', blanked: true });
  await expect(projector.getByRole('heading')).toHaveText('The Adjudicator is deliberating');
});

test('the event page leads to a chronicle that opens with no hub and no network', async ({ hub }) => {
  const game = await played(hub);
  const court = await createCourt(hub);
  await court.send({ type: 'start' });
  const phone = await hub.open('phone', '/');
  await phone.getByRole('link', { name: 'Results and chronicles' }).click();
  const heat = phone.getByRole('listitem', { name: 'Heat 1' });
  await expect(heat).toContainText(/Finished.*Red\s+Winner/s);
  await expect(phone.getByRole('listitem', { name: /Gloriosa/ })).toContainText('Playing now');
  await inspect(phone, 'event');

  async function save(name) {
    const [download] = await Promise.all([phone.waitForEvent('download'), heat.getByRole('link', { name }).click()]);
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }
  expect(readFileSync(await save('Results: CSV'), 'utf8')).toContain(`1,Red,yes,won,2,`);
  const kept = await save('Keep the chronicle: HTML');
  expect(kept).toContain(game.id);
  await phone
    .getByRole('listitem', { name: /Gloriosa/ })
    .getByRole('link', { name: 'Replay' })
    .click();
  await button(phone, 'Step on').click();
  await expect(phone.getByText('Scene 1 of 3')).toBeVisible();
  await hub.kill();

  const reader = await hub.open({ viewport: { width: 390, height: 760 }, offline: true });
  const asked = [];
  reader.on('request', (request) => asked.push(request.url().split(':')[0]));
  await reader.goto(pathToFileURL(kept).href);
  await expect(reader.getByText('Won by Red')).toBeVisible();
  await expect(reader.getByRole('rowheader', { name: '<b>Blue</b>' })).toBeVisible();
  await expect(reader.locator('#story')).toContainText('A pepper well spent.');
  await expect(reader.locator('#map figure')).toHaveCount(3);
  await expect(reader.locator('.deeds li')).toHaveText([
    /The Tithe.*Red.*Vetoed by Gold/s,
    /Red.*Blue.*The attack carried/s,
  ]);
  await inspect(reader, 'chronicle');
  expect(await reader.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(Array(3).fill('loaded'));
  expect(asked.filter((scheme) => scheme !== 'data')).toEqual(['file']);
});
