import { group, seriesInOrder, tab } from './lakkar.js';
import { doubleTap } from './double-tap.js';
import { connected } from './hub.js';
import { inspect } from './inspect.js';
import { Network } from './network.js';
import { button, expect, expectState, test } from './setup.js';

const TABLET = { viewport: { width: 1024, height: 600 }, hasTouch: true };
const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

const call = (player, mode, cast) => ({ type: 'call', player, mode, cast, place: 'The vault' });
const turnsTo = (tablet, name) => () =>
  expect(button(group(tablet, 'Acting for'), name)).toHaveAttribute('aria-pressed', 'true');

test('a second tap acts for nobody else, and every tap on a stepper counts', async ({ hub }) => {
  const network = await Network.to(hub);
  const game = await seriesInOrder(hub);
  const [tablet, moderator] = [await game.join(TABLET, 'clerk'), await game.join(TABLET, 'adjudicator')];

  await doubleTap(button(tablet, 'Pass'), turnsTo(tablet, 'Bo'));
  await game.send(call('bo', 'procedural', ['bo', 'cy', 'ann']));
  await moderator.getByLabel('We deal from a real deck').check();
  await button(moderator, /^yellow/i).click();
  await doubleTap(button(tablet, /^green/i), turnsTo(tablet, 'Cy'));
  await inspect(tablet, 'tablet');

  await test.step('an impatient tap that lands just as a slow answer comes', async () => {
    network.lag = 1000;
    await doubleTap(button(tablet, /^green/i), async () => {
      // By the hand's time, this is a second of waiting.
      await tablet.keyboard.press('Shift');
      await turnsTo(tablet, 'Ann')();
      await expect(tablet.locator('[data-taps="0"]')).toBeAttached();
    });
    await expect(tablet.locator('[data-taps="0"]')).toBeAttached();
    expect((await game.state()).awaited).toEqual(['ann']);
    network.mend();
  });

  await test.step('with a real deck, the moderator goes on without somebody', async () => {
    await moderator.getByText('Somebody is holding things up').click();
    await button(moderator, 'It failed without them').click();
    await inspect(moderator, 'go-on');
    await button(moderator, 'Go on').click();
    await expectState(game, { last_scene: { procedure: { success: false } }, caller: 'cy' });
  });

  await game.send(call('cy', 'dramatic', ['cy', 'bo']));
  await doubleTap(button(moderator, 'End the scene'), () => button(moderator, 'End the episode, and vote').waitFor());

  await tab(moderator, 'Table');
  await button(group(moderator, 'Put right the tokens of'), 'Bo').click();
  network.lag = 1200;
  for (const name of ['More: Drama', 'More: Drama', 'More: Drama', 'Has green', 'Has red'])
    await button(moderator, name).click();
  await expectState(game, { players: { bo: { hand: { drama: 3, procedural: ['green', 'yellow'] } } } });
  await inspect(moderator, 'console-table');
  expect((await game.commands()).join(' ')).toBe(
    `start pass call oppose spend spend reveal call end-scene${' correct'.repeat(5)}`,
  );
});

test('a tap that is played late is refused once its moment has gone, and the list keeps secrets', async ({ hub }) => {
  const game = await seriesInOrder(hub);
  const [tablet, moderator] = [await game.join(TABLET, 'clerk'), await game.join(SMALL, 'adjudicator')];
  const list = (page) => page.getByRole('dialog', { name: 'Your taps' });

  async function withNoHub(page, act) {
    await hub.kill();
    await expect(page.getByText('Lost the hub.').first()).toBeVisible();
    await act();
    await hub.start();
    await page.reload();
    await connected(page);
  }
  async function playLate(page) {
    await button(page, 'Your taps: 1 not played').click();
    await button(page, 'Play').click();
    await expect(list(page)).toContainText('That has changed since you saw it');
    await button(page, 'Understood').click();
  }

  await test.step('a verdict, in the next scene; and a pause, which is kept nowhere', async () => {
    await game.send({ ...call('ann', 'dramatic', ['ann', 'bo']), petitioner: 'ann', granter: 'bo' });
    await button(tablet, 'Granted').waitFor();
    await withNoHub(tablet, async () => {
      await button(tablet, 'Pause').click();
      await expect(tablet.getByText('Not sent: this screen has lost the hub.', { exact: true })).toBeVisible();
      expect(await tablet.evaluate(() => JSON.stringify(localStorage))).not.toContain('pause');
      await button(tablet, 'Granted').click();
    });
    await game.send(
      { type: 'end-scene' },
      { ...call('bo', 'dramatic', ['ann', 'bo']), petitioner: 'ann', granter: 'bo' },
    );
    await playLate(tablet);
  });

  await test.step('a correction, after the player has earned a token', async () => {
    await tab(moderator, 'Table');
    await button(group(moderator, 'Put right the tokens of'), 'Bo').click();
    await inspect(moderator, 'small-table');
    await withNoHub(moderator, () => button(moderator, 'More: Drama').click());
    await game.send({ type: 'settle', granted: true });
    await playLate(moderator);
  });

  await test.step('the moderator’s token', async () => {
    await game.send(call('cy', 'procedural', ['cy']));
    await button(moderator, /^yellow/i).waitFor();
    await inspect(moderator, 'small-opposition');
    await withNoHub(moderator, () => button(moderator, /^yellow/i).click());
    await button(moderator, 'Your taps: 1 not played').click();
    await expect(list(moderator).locator('bdi')).toHaveText('Spend a token in secret');
  });

  await test.step('a ballot', async () => {
    await game.send({ type: 'end-scene' }, { type: 'open-vote' });
    const ballot = tablet.getByRole('region', { name: 'Your ballot' });
    await connected(tablet);
    for (const name of ['Cy', 'Bo']) await ballot.getByRole('button', { name }).click();
    await withNoHub(tablet, async () => {
      await button(tablet, 'Cast my ballot').click();
      await expect(ballot).toBeHidden();
    });
    await button(tablet, 'Your taps: 1 not played').click();
    await expect(list(tablet).locator('bdi')).toHaveText('Ann: A secret ballot');
    await inspect(tablet, 'sealed-ballot');
    await button(tablet, 'Play').click();
    await expectState(game, { awaited: ['bo', 'cy', 'moderator'] });
  });
});
