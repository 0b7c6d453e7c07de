import { inspect, pictureOnDemand } from './inspect.js';
import { hears, speaking, watchMicrophone } from './microphone.js';
import { createCourt, draftBox } from './rhetoric.js';
import { button, expect, quick, started } from './setup.js';

const test = speaking('remark');
const WORDS = /The leader is looking very pleased with himself/i;

test('a commentator is captioned on the big screen, the overlay and a phone', quick(), async ({ hub }) => {
  const game = await started(hub);
  const desk = await game.join('phone', 'commentator');
  const screens = [await game.open('projector', 'kiosk'), await game.open('laptop', 'overlay')];
  screens.push(await game.open('phone', 'watch'));
  await button(desk, /live microphone/).tap();
  await desk.getByRole('switch', { name: /Captions/ }).tap();
  await expect(desk.getByRole('switch', { name: /Captions/ })).toBeChecked();
  await button(desk, 'Use this device').tap();

  await Promise.all(screens.map((screen) => expect(screen.getByText(WORDS)).toBeVisible()));
  await expect(screens[0].getByText('Mic on')).toBeVisible();
  await Promise.all([desk, ...screens].map((screen, number) => pictureOnDemand(screen, `captioned-${number}`)));
  await game.send({ type: 'caption', on: false });
  for (const screen of screens) await expect(screen.getByText(WORDS)).toBeHidden();
});

test('the checks page shows a microphone’s level, and what it heard', async ({ hub }) => {
  const organiser = await hub.join('phone', hub.organiserCode);
  await watchMicrophone(organiser);
  await organiser.getByRole('link', { name: 'Checks' }).tap();
  await button(organiser, 'Try this device').tap();
  await hears(organiser, 3.8);
  await inspect(organiser, 'listening');
  await button(organiser, /Tap when done/).tap();
  await expect(organiser.getByText(WORDS)).toBeVisible();
});

test('a line of verse is spoken', quick('rhetoric'), async ({ hub }) => {
  const game = await createCourt(hub, {});
  await game.send({ type: 'start' });
  const poet = await game.join('phone', 'fool');
  await watchMicrophone(poet);
  await button(poet, 'Say the line').tap();
  await hears(poet, 3.8);
  await button(poet, /Tap when done/).tap();
  await expect(draftBox(poet)).toHaveValue(WORDS);
  await inspect(poet, 'spoken');
});
