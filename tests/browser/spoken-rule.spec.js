import { territory } from './hub.js';
import { inspect, pictureOnDemand } from './inspect.js';
import { hears, isListening, speaking, watchMicrophone } from './microphone.js';
import { button, expect, expectState, grid, place, quick, started, tapEach } from './setup.js';

const test = speaking('rule');
const WORDS = /As heard: “Cavalry charging out of their home,? get plus (three|3)/i;
const READING = '+3 in battle for the attacker with any cavalry in its own home.';

async function hold(page, control, during) {
  await control.hover();
  await page.mouse.down();
  await during();
  await page.mouse.up();
}

test('a rule goes from a held button to a battle’s sum, with nothing typed', quick('mornington'), async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('red', 'a', { cavalry: 2, infantry: 1 }), place('blue', 'b', { infantry: 3, cavalry: 1 }));
  const [phone, kiosk] = [await game.join('phone', 'red'), await game.open('projector', 'kiosk')];
  await watchMicrophone(phone);
  await button(phone, 'Let Propose hear your rules').tap();
  await expect(phone.getByText('Hold Propose and say your rule.')).toBeVisible();
  expect(await isListening(phone)).toBe(false);

  await hold(phone, button(phone, 'Propose'), async () => {
    await expect(phone.getByText('Listening. Let go when you have said it.')).toBeVisible();
    await hears(phone, 4.2);
    await pictureOnDemand(phone, 'holding');
    await expectState(game, { rules: [{ window: { countdown: { is: 'held' } } }] });
  });
  await expectState(game, { rules: [{ window: { countdown: { is: 'running' } } }] });
  await expect(kiosk.getByText(WORDS)).toBeVisible();
  expect(await isListening(phone)).toBe(false);
  await pictureOnDemand(kiosk, 'heard');

  await expect(phone.getByText(READING)).toBeVisible();
  await inspect(phone, 'suggested');
  expect((await game.state()).rules[0].effect).toBeUndefined();
  await button(phone, 'Accept').dblclick();
  await expect(kiosk.getByText(READING)).toBeVisible();
  await game.send({ type: 'adopt', rule: 1 });

  for (const label of 'AB') await territory(phone, label).tap();
  await expect(phone.getByRole('dialog')).toContainText(/Rule 1\s*3/);
  await button(phone, 'Declare battle').tap();
  await expectState(game, { last_battle: { attack: 6, defence: 4, winner: 'red' } });
});

test('the Adjudicator holds Propose, and another phone is the microphone', quick('mornington'), async ({ hub }) => {
  const game = await started(hub, grid({ veto_seconds: 1 }));
  const [adjudicator, clerk] = [await game.join('tablet', 'adjudicator'), await game.join('phone', 'clerk')];
  await watchMicrophone(clerk);
  await button(clerk, /live microphone/).tap();

  await hold(adjudicator, button(adjudicator, 'Propose: Gold'), async () => {
    await button(clerk, 'Use this device').tap();
    await expect(clerk.getByText('This device is live')).toBeVisible();
    await hears(clerk, 4.6);
  });
  await expectState(game, { rules: [{ status: 'adopted', heard: true }] });
  await expect(adjudicator.getByText(READING)).toBeVisible();
  await inspect(adjudicator, 'suggested');
  await inspect(clerk, 'live');
  await button(adjudicator, 'Accept').tap();
  await expectState(game, { rules: [{ effect: { amount: 3 } }] });

  await tapEach(adjudicator, 'More', /Mic on/);
  await button(adjudicator, 'Switch it off').tap();
  await expect(clerk.getByRole('dialog').getByText('This phone is no longer the live microphone.')).toBeVisible();
  expect(await isListening(clerk)).toBe(false);
});
