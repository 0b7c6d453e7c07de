import { COURT, createCourt } from '../browser/rhetoric.js';
import { expectState, grid, place, started } from '../browser/setup.js';
import { expect, seeDice, seeWords } from './setup.js';
import { ROLL, VETO } from './pico.js';
import { test } from './pad-link.js';

const RED = { id: 'red', name: 'Red' };
/** Of a pad's frames, only a throw is longer. */
const MID_THROW = 24;

/** Red has the pad, and each side of a battle adds a die. */
async function azad(link) {
  const game = await started(link.hub, grid());
  const effect = { kind: 'die', count: 1, sides: 6, when: { is: 'always' } };
  await game.send({ type: 'propose', player: 'gold', effect });
  await game.send({ type: 'adopt', rule: (await game.state()).rules.at(-1).number });
  await link.seat(RED);
  return game;
}

async function engage(game) {
  await game.send(place('red', 'e', { infantry: 3 }), place('blue', 'f', { infantry: 3 }));
  await game.send({ type: 'battle', player: 'red', from: 'e', to: 'f' });
}

/** Gives the faces on the pad's screen. */
async function fight(game, pico, roll = () => pico.press(ROLL)) {
  await engage(game);
  await seeWords(pico, 'Red', 'Battle', 'Slap for d6');
  return seeDice(pico, 'Battle', roll);
}

test(
  'a slap out of turn is refused, and one in turn is a Beseek with the dice on the screen',
  { tag: '@quick' },
  async ({ link, pico }) => {
    const game = await createCourt(link.hub, { cards: 'paper' });
    await game.send({ type: 'start' }, ...COURT.map(({ id }) => ({ type: 'write', player: id })));
    await link.seat(COURT[1]);
    const before = await game.commands();
    await pico.press(ROLL);
    await seeWords(pico, 'Refused', 'Not your turn');
    expect(await game.commands()).toEqual(before);

    await game.send({ type: 'bid', player: 'fool', square: 'war', currency: 'low', amount: 1 });
    await seeWords(pico, 'Friar Thimble', 'Beseek', 'Slap for 2d6');
    const faces = await seeDice(pico, 'Beseek', () => pico.press(ROLL));
    expect(await link.rolls(game)).toEqual([faces]);
    expect((await game.commands()).slice(before.length, before.length + 2)).toEqual(['bid', 'beseek']);

    const exported = await link.export(game);
    expect(link.verify(exported)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 on a pad') });
    const [die] = exported.entries.find(({ roll }) => roll).roll.dice;
    die.face = (die.face % 6) + 1;
    expect(link.verify(exported)).toMatchObject({ status: 1, stdout: expect.stringContaining('has been altered') });
  },
);

test('the button and the knock sensor each roll a die in an Azad battle', async ({ link, pico }) => {
  const game = await azad(link);
  const shown = [];
  for (const roll of [
    () => pico.press(ROLL),
    () => pico.knock(),
    () => Promise.all([pico.knock(), pico.press(ROLL)]),
  ]) {
    shown.push(await fight(game, pico, roll));
    const { parts } = (await game.state()).last_battle.attacker;
    expect(parts.filter(({ source }) => source === 'die').map(({ amount }) => amount)).toEqual(shown.at(-1));
  }
  expect(await link.rolls(game)).toEqual(shown);
  expect(link.verify(await link.export(game))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 on a pad'),
  });
});

test('a host that reads late, so that frames queue up, is never sent a packet that hangs a Pi 4', async ({
  link,
  pico,
}) => {
  const game = await azad(link);
  await engage(game);
  await seeWords(pico, 'Slap for d6');
  pico.usb.millisBetweenReads = 60;
  await pico.press(ROLL);
  await pico.press(VETO);
  await expect.poll(async () => pico.usb.isHung || (await link.rolls(game)).length > 0).toBe(true);
  expect(pico.usb.isHung).toBe(false);
});

test(
  'a slam of the veto button vetoes a rule, and its knock rolls nothing',
  { tag: '@quick' },
  async ({ link, pico }) => {
    const game = await azad(link);
    await expect.poll(() => pico.isLit).toBe(true);
    await game.send({ type: 'propose', player: 'blue' });
    await engage(game);
    await seeWords(pico, 'Slap for d6');
    await Promise.all([pico.knock(), pico.wait(10).then(() => pico.press(VETO))]);
    await expect
      .poll(async () => (await game.state()).rules.at(-1))
      .toMatchObject({ status: 'vetoed', vetoed_by: 'red' });
    expect(await link.rolls(game)).toEqual([]);
  },
);

test('pulled in the middle of a throw, it works again on another port with no restart of the hub', async ({
  link,
  pico,
}) => {
  const game = await azad(link);
  const shown = [];
  // A pad that is fed by its cable starts afresh. One with a supply of its own only sees the bus reset.
  for (const [port, losesPower] of [
    [link.ports[1], true],
    [link.ports[2], false],
  ]) {
    await engage(game);
    await seeWords(pico, 'Slap for d6');
    await Promise.all([link.cable.pullInMidFrame(MID_THROW), pico.press(ROLL)]);
    await link.expectPad({ state: 'absent' });
    await expectState(game, { calls: [] });
    expect(await link.rolls(game)).toEqual(shown);

    if (losesPower) {
      pico.powerOff();
      pico.powerOn();
    } else pico.usb.reset();
    await link.plugIn(port);
    await link.expectPad({ seat: 'red' });
    await seeWords(pico, 'Red', 'Nothing to roll');
    shown.push(await fight(game, pico));
    expect(await link.rolls(game)).toEqual(shown);
  }
});

test('a screen that is missing or holds the bus is reported, stops no roll, and is taken back', async ({
  link,
  pico,
}) => {
  const game = await azad(link);
  for (const [earlier, condition] of ['missing', 'hung'].entries()) {
    await engage(game);
    await seeWords(pico, 'Slap for d6');
    pico.oled.condition = condition;
    await link.expectPad({ faults: ['cannot find its screen'] });
    pico.oled.frames.length = 0;
    await pico.press(ROLL);
    await expect.poll(() => link.rolls(game)).toHaveLength(earlier + 1);
    pico.oled.condition = 'well';
    await seeWords(pico, 'Red', 'Battle');
    await link.expectPad({ faults: [] });
  }
  expect(pico.bites).toBe(0);
});

test('the hub hears of a button that is down at the start, and of a bite of the watchdog', async ({ link, pico }) => {
  pico.set(VETO, false);
  pico.powerOn();
  await link.plugIn();
  await link.expectPad({
    firmware: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    faults: ['has its veto button stuck down'],
  });
  pico.set(VETO, true);
  await link.expectPad({ faults: [] });
  pico.hang();
  await link.expectPad({ state: 'ready', faults: ['hung, and was restarted by its watchdog'] });
});
