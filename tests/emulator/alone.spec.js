import { expect, seeDice, seeWords, test } from './setup.js';
import { ID, Pico, ROLL, VETO } from './pico.js';

async function start(pico) {
  pico.powerOn();
  await seeWords(pico, 'No hub', '2d6', 'Slap to roll');
}

const ownRoll = (pico, roll = () => pico.press(ROLL)) => seeDice(pico, 'in no game', roll);

test(
  'with no hub it says so, and rolls by button or knock the dice that the veto button picks',
  { tag: '@quick' },
  async ({ pico }) => {
    await start(pico);
    const [first, second] = await ownRoll(pico);
    await seeWords(pico, 'No hub', String(first + second));
    await pico.press(VETO);
    expect(await ownRoll(pico, () => pico.knock())).toHaveLength(1);
    expect([pico.bites, pico.isLit]).toEqual([0, false]);
  },
);

test("on USB it gives its name, and its flash chip's id as its serial number", async ({ pico }) => {
  await start(pico);
  await expect
    .poll(() => pico.usb.device)
    .toEqual({ vendor: 0x1209, product: 0x0001, name: 'Adjudicator dice pad', serial: ID });
});

test('a host that floods it and never reads stops no roll, and is greeted when it does read', async ({ pico }) => {
  await start(pico);
  await expect.poll(() => pico.usb.device).toBeDefined();
  pico.usb.isReading = false;
  pico.usb.write(Buffer.from('AT+GCAP\r\0'.repeat(1000)));
  await pico.wait(1500);
  expect(await ownRoll(pico)).toHaveLength(2);
  let heard = '';
  pico.onData = (bytes) => (heard += bytes.toString('hex').toUpperCase());
  pico.usb.isReading = true;
  await expect.poll(() => heard.split(ID).length).toBeGreaterThan(5);
  expect([pico.bites, pico.usb.unsent]).toEqual([0, 0]);
});

test('a screen that is reset by a glitch is set up again, and a sound one never blinks for that', async ({ pico }) => {
  await start(pico);
  pico.oled.glitch();
  pico.oled.frames.length = 0;
  await seeWords(pico, 'No hub', '2d6', 'Slap to roll');
  expect(pico.oled.blinks).toBe(0);
});

test('the watchdog starts it again when it hangs', async ({ pico }) => {
  await start(pico);
  pico.hang();
  await expect.poll(() => pico.bites).toBe(1);
  pico.oled.frames.length = 0;
  await seeWords(pico, 'Slap to roll');
  expect(await ownRoll(pico)).toHaveLength(2);
  expect(pico.bites).toBe(1);
});

test('the ring oscillator, the thermometer and the moment of a press each change its share', async () => {
  const rolls = async ({ late = 0, ...noise }) => {
    const pico = new Pico(noise);
    pico.powerOn();
    await pico.wait(400 + late);
    const frames = [];
    for (let roll = 0; roll < 2; roll++) {
      await pico.press(ROLL);
      await pico.wait(400);
      frames.push(pico.oled.frames.at(-1));
    }
    pico.powerOff();
    return frames.join();
  };
  const results = [];
  for (const change of [{}, {}, { ringBit: 1 }, { warmth: 877 }, { late: 0.1 }]) results.push(await rolls(change));
  expect(results.map((result) => result === results[0])).toEqual([true, true, false, false, false]);
});
