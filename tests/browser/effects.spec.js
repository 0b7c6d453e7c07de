import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import { territory } from './hub.js';
import { inspect } from './inspect.js';
import { button, consoleMap, expect, expectState, grid, place, quick, started, test } from './setup.js';

const swampy = (options) => ({ ...grid(options), terrain: { e: { name: 'The Swamp' } } });

async function decree(game, text) {
  const { effect } = await game.hub.api(`/games/${game.id}/preview`, { type: 'propose', player: 'gold', text });
  await game.send({ type: 'propose', player: 'gold', text, effect });
  await game.send({ type: 'adopt', rule: (await game.state()).rules.length });
}

test('typed words get a suggestion, which is mended by tapping its parts', quick('mornington'), async ({ hub }) => {
  const game = await started(hub, swampy());
  const phone = await game.join('phone', 'red');
  await button(phone, 'Book').tap();
  const held = new Promise((resolve) => phone.route('**/preview', resolve, { times: 1 }));
  await button(phone, 'Write a rule, then propose it').tap();
  const place = await button(phone, 'Say it').boundingBox();
  await (await held).continue();
  await expect(button(phone, 'Give it an effect')).toBeEnabled();
  expect(await button(phone, 'Say it').boundingBox()).toEqual(place);
  await button(phone, 'Say it').tap();
  await expect(phone.getByRole('dialog')).toContainText(/no speech model yet|microphone/);
  await phone.getByLabel('What it says').fill('Winning in the swamp earns a grape');
  await expect(phone.getByText('The hub suggests this.')).toBeVisible();
  await inspect(phone, 'suggested');

  const choices = phone.getByRole('group', { name: 'Choices' });
  for (const [part, choice] of [
    ['takes 1 grape', 'takes 1 pepper'],
    ['from the bank', 'from the enemy'],
    ['in the swamp', 'next to the swamp'],
    ['Until…', 'until the next veto'],
  ]) {
    await button(phone, part).tap();
    await inspect(phone, `choosing ${choice}`);
    await button(choices, choice).tap();
  }
  await button(phone, 'Propose it').tap();
  const reading = 'On winning a battle, a player next to the swamp takes 1 pepper from the enemy, until the next veto.';
  await expectState(game, { rules: [{ effect_text: reading }] });
});

test('a ban names its rule, and what people judge is invoked in one tap', quick('mornington'), async ({ hub }) => {
  const game = await started(hub, swampy());
  await game.send(place('blue', 'b', { infantry: 2 }), place('red', 'a', { infantry: 2 }));
  await decree(game, 'Infantry may not enter the swamp.');
  await decree(game, 'Whoever recites a couplet before a battle gets plus two.');
  const [phone, adjudicator] = [await game.join('phone', 'red'), await consoleMap(game)];
  for (const label of 'AE') await territory(phone, label).tap();
  await expect(phone.getByText('Rule 1 forbids that. Nobody may enter the swamp with any infantry.')).toBeVisible();
  await inspect(phone, 'banned');

  for (const label of 'AB') await territory(adjudicator, label).tap();
  await button(adjudicator.getByRole('dialog'), /Invoke rule 2 for Red/).dblclick();
  await expect(adjudicator.getByText('Red wins, with no casualty.')).toBeVisible();
  await inspect(adjudicator, 'invoked');
  await button(adjudicator, 'Confirm the battle').tap();
  await expectState(game, { last_battle: { attack: 4, defence: 2 } });

  for (const label of 'AE') await territory(adjudicator, label).tap();
  await expect(adjudicator.getByRole('list', { name: 'Waiting for you' })).toContainText('Red, mind rule 1');
  await expectState(game, { territories: { e: { holder: 'red' } } });
});

test('where the hub follows only holders, the table is told what is theirs to apply', async ({ hub }) => {
  const game = await started(hub, swampy({ tracking: 'holders' }));
  await decree(game, 'For five minutes bananas cost three grapes.');
  await decree(game, 'There is a toll of two grapes to enter the swamp.');
  const [phone, clerk] = [await game.join('phone', 'red'), await game.join('phone', 'clerk')];
  await territory(phone, 'E').tap();
  for (const [name, page] of Object.entries({ phone, clerk })) {
    await expect(page.getByText('By hand, under rule 2: Red pays 2 grapes.').first()).toBeVisible();
    await expect(page.getByRole('group', { name: 'For the table' })).toContainText('One artillery costs 3 grapes');
    await inspect(page, name);
  }
});

test('the organiser gets the speech model with a button, and sees it come', async ({ hub }) => {
  test.skip(!process.env.SPEECH_MODEL, 'SPEECH_MODEL names no folder.');
  let finish;
  const seen = new Promise((resolve) => (finish = resolve));
  const site = createServer(async ({ url }, response) => {
    const file = join(process.env.SPEECH_MODEL, url.split('/').slice(5).join('/'));
    if (url.includes('decoder')) await seen;
    createReadStream(file).pipe(response.writeHead(200, { 'Content-Length': statSync(file).size }));
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  await hub.kill();
  await hub.serveWith('--model-site', `http://127.0.0.1:${site.address().port}`);
  const organiser = await hub.join('phone', hub.organiserCode);
  await organiser.getByRole('link', { name: 'Checks' }).tap();
  await button(organiser, 'Get the speech model, 67 MB').dblclick();
  await expect(organiser.getByRole('progressbar', { name: /24 of 67 MB/ })).toBeVisible();
  await inspect(organiser, 'fetching');
  finish();
  await expect(button(organiser, 'Try this device')).toBeVisible();
  site.close();
});
