import { inspect, pictureOnDemand } from './inspect.js';
import { button, expect, expectState, place, started, tapEach, test } from './setup.js';

test('the Adjudicator calls for dice, and with no pad they land on the kiosk at once', async ({ hub }) => {
  const game = await started(hub);
  const [adjudicator, kiosk] = [await game.join('tablet', 'adjudicator'), await game.open('projector', 'kiosk')];
  await tapEach(adjudicator, 'More', 'Dice');
  await button(adjudicator.getByRole('dialog'), 'Blue').click();
  await button(adjudicator, 'd20').click();
  await button(adjudicator, 'More: Dice').click();
  await inspect(adjudicator, 'console-call');
  await button(adjudicator, 'Call for 2d20').click();
  await expectState(game, { last_cast: { player: 'blue', dice: [{ sides: 20 }, { sides: 20 }] } });
  await expect(kiosk.getByText(/^Blue rolls \d+ and \d+, for \d+\.$/)).toBeVisible();
  await inspect(kiosk, 'kiosk-cast');
});

async function slap(hub, pad) {
  for (const active of [true, false]) await hub.api(`/bench/pads/${pad}/input`, { input: 'roll', active });
}

/** Waits until the pad's screen says so. */
const shows = (hub, pad, words) =>
  expect
    .poll(async () => JSON.stringify((await hub.api('/bench/pads')).pads.find(({ id }) => id === pad)))
    .toMatch(words);

async function pairedPad(hub, seat) {
  const { id } = await hub.api('/bench/pads', {});
  await hub.api('/pads/pairing', { seat });
  await shows(hub, id, /Press/);
  await slap(hub, id);
  await expect.poll(async () => (await hub.api('/pads')).pads.find((pad) => pad.id === id).seat).toBe(seat);
  return id;
}

test('a battle waits for a pad and for real dice, and the kiosk shows the dice that landed', async ({ hub }) => {
  const game = await started(hub);
  const pad = await pairedPad(hub, 'red');
  await pairedPad(hub, 'blue');
  const [adjudicator, kiosk] = [await game.join('tablet', 'adjudicator'), await game.open('projector', 'kiosk')];
  const phone = await game.join('phone', 'blue');
  await button(adjudicator, 'Map').click();
  await expect(adjudicator.getByRole('button', { name: 'Enter for Red' })).toContainText('pad');
  await game.send(
    { type: 'propose', player: 'gold', effect: { kind: 'die', count: 2, sides: 6, when: { is: 'always' } } },
    { type: 'adopt', rule: 1 },
    place('red', 'e', { infantry: 3 }),
    place('blue', 'f', { cavalry: 2 }),
    { type: 'battle', player: 'red', from: 'e', to: 'f' },
  );
  await expect(kiosk.getByText('to roll 2d6 for the battle for F')).toHaveCount(2);
  await expect(button(phone, 'Roll')).toBeVisible();
  await shows(hub, pad, /slap to roll/);
  await slap(hub, pad);
  await expect(button(adjudicator, 'Real dice')).toHaveCount(1);
  for (const [name, page] of Object.entries({ adjudicator, kiosk, phone })) await pictureOnDemand(page, name);
  await button(adjudicator, 'Real dice').click();
  await adjudicator.getByLabel('Die 1').fill('6');
  await adjudicator.getByLabel('Die 2').fill('5');
  await button(adjudicator, 'Enter the dice').click();

  const dice = kiosk.locator('.dice svg');
  await kiosk.waitForFunction(() => document.querySelectorAll('.dice svg').length === 4);
  const shown = await dice.evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel)));
  const { roll } = (await hub.api(`/games/${game.id}/export`)).entries.find((entry) => entry.roll?.pad);
  expect(shown).toEqual([...roll.dice.map(({ face }) => face), 6, 5]);
  await inspect(kiosk, 'kiosk-battle');
});
