import { inspect } from './inspect.js';
import { button, expect, expectState, place, started, test } from './setup.js';

test('the Adjudicator calls for dice, and with no pad they land on the kiosk at once', async ({ hall }) => {
  const game = await started(hall);
  const [desk, kiosk] = [await game.join('tablet', 'adjudicator'), await game.open('projector', 'kiosk')];
  await button(desk, 'Dice').click();
  await button(desk.getByRole('dialog'), 'Blue').click();
  await button(desk, 'd20').click();
  await button(desk, 'More: Dice').click();
  await inspect(desk, 'console-call');
  await button(desk, 'Call for 2d20').click();
  await expectState(game, { last_cast: { player: 'blue', dice: [{ sides: 20 }, { sides: 20 }] } });
  await expect(kiosk.getByText(/^Blue rolls \d+ and \d+, for \d+\.$/)).toBeVisible();
  await inspect(kiosk, 'kiosk-cast');
});

async function slap(hall, pad) {
  for (const active of [true, false]) await hall.api(`/bench/pads/${pad}/input`, { input: 'roll', active });
}

/** Waits until the pad's screen says so. */
const shows = (hall, pad, words) =>
  expect
    .poll(async () => JSON.stringify((await hall.api('/bench/pads')).pads.find(({ id }) => id === pad)))
    .toMatch(words);

async function pairedPad(hall, seat) {
  const { id } = await hall.api('/bench/pads', {});
  await hall.api('/pads/pairing', { seat });
  await shows(hall, id, /Press/);
  await slap(hall, id);
  await expect.poll(async () => (await hall.api('/pads')).pads.find((pad) => pad.id === id).seat).toBe(seat);
  return id;
}

test('a battle waits for a pad and for real dice, and the kiosk shows the dice that landed', async ({ hall }) => {
  const game = await started(hall);
  const pad = await pairedPad(hall, 'red');
  await pairedPad(hall, 'blue');
  const [desk, kiosk] = [await game.join('tablet', 'adjudicator'), await game.open('projector', 'kiosk')];
  const phone = await game.join('phone', 'blue');
  await expect(desk.getByRole('button', { name: 'Enter for Red' })).toContainText('pad');
  await game.send(
    { type: 'propose', player: 'gold', effect: { kind: 'die', count: 2, sides: 6, when: { is: 'always' } } },
    { type: 'adopt', rule: 1 },
    place('red', 'e', { infantry: 3 }),
    place('blue', 'f', { cavalry: 2 }),
    { type: 'battle', player: 'red', from: 'e', to: 'f' },
  );
  await expect(kiosk.getByText('to roll 2d6 for the battle for F')).toHaveCount(2);
  await expect(button(phone, 'Roll')).toBeVisible();
  await shows(hall, pad, /slap to roll/);
  await slap(hall, pad);
  await expect(button(desk, 'Real dice')).toHaveCount(1);
  await Promise.all(
    Object.entries({ desk, kiosk, phone }).map(([name, page]) =>
      page.screenshot({ path: test.info().outputPath(`${name}.png`) }),
    ),
  );
  await button(desk, 'Real dice').click();
  await desk.getByLabel('Die 1').fill('6');
  await desk.getByLabel('Die 2').fill('5');
  await button(desk, 'Enter the dice').click();

  const dice = kiosk.locator('.dice svg');
  await kiosk.waitForFunction(() => document.querySelectorAll('.dice svg').length === 4);
  const shown = await dice.evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel)));
  const { roll } = (await hall.api(`/games/${game.id}/export`)).entries.find((entry) => entry.roll?.pad);
  expect(shown).toEqual([...roll.dice.map(({ face }) => face), 6, 5]);
  await inspect(kiosk, 'kiosk-battle');
});
