import { inspect } from './inspect.js';
import { button, expect, expectState, started, test } from './setup.js';

test('rules are carried into the next game, where only the Adjudicator is rid of them', async ({ hub }) => {
  const heat = await started(hub, undefined, 'Heat 1');
  await heat.send(
    { type: 'propose', player: 'red', name: 'The Glut', effect: { kind: 'price', unit: 'cavalry', grapes: 1 } },
    { type: 'adopt', rule: 1 },
    { type: 'propose', player: 'blue', name: 'The Tunnel', effect: { kind: 'passage', from: 'a', to: 'l' } },
    { type: 'adopt', rule: 2 },
    { type: 'propose', player: 'gold', name: 'The Outrage' },
    { type: 'veto', player: 'red' },
  );
  const organiser = await hub.join('laptop', hub.organiserCode);
  await organiser.getByRole('link', { name: 'New game' }).click();
  await organiser.getByLabel('Players 2 to 16').fill('Teal\nRust');
  await organiser.getByLabel('Carry rules over from').selectOption(heat.id);
  await expect(organiser.getByRole('list', { name: 'On offer' }).getByRole('listitem')).toHaveCount(2);
  await button(organiser, 'Carry all 2').click();
  await expect(organiser.getByRole('list', { name: 'Carried over' }).getByRole('listitem')).toHaveText([
    /The Glut\s+One cavalry costs 1 grape/,
    /The Tunnel\s+Its effect lapses/,
  ]);
  await inspect(organiser, 'form');
  await button(organiser, 'Make the game').click();
  await expect(button(organiser, 'Export the log')).toBeVisible();

  const final = await hub.firstGame();
  await final.send({ type: 'start' });
  await expectState(final, { prices: { cavalry: 1 }, rules: [] });
  const spectator = await final.open('phone', 'watch');
  await expect(spectator.getByText('House rule, by Red, from Heat 1')).toBeVisible();
  await inspect(spectator, 'book');

  const console = await final.join('tablet', 'adjudicator');
  await console.getByRole('button', { name: /^Rules/ }).click();
  await expect(button(console, 'Tweak rule 1')).toHaveCount(0);
  await button(console, 'Strike rule 1').click();
  await expectState(final, { prices: { cavalry: 4 } });
  await expect(spectator.getByText('House rule, by Red')).toHaveCount(0);
});
