import { bid, cardsOnOffer, createCourt, draftBox, keep, pagesPrinted, playLine, square } from './rhetoric.js';
import { inspect, inspectSheet, pictureOnDemand } from './inspect.js';
import { button, expect, expectState, quick, test } from './setup.js';

const firstLines = (ids) => ids.map((player) => ({ type: 'write', player }));

async function debating(hub, options = {}, players = undefined) {
  const game = await createCourt(hub, { cards: 'paper', ...options }, players);
  await game.send({ type: 'start' }, ...firstLines(Object.keys((await game.state()).players)));
  return game;
}

test('one tablet serves the whole table, turning to whoever is awaited', async ({ hub }) => {
  const game = await createCourt(hub, {});
  const table = await game.join('tablet', 'clerk');
  const hand = table.getByRole('region', { name: 'In hand' });
  const inHand = (name) => expect(hand.getByRole('heading').first()).toContainText(name);

  await square(table, 'Card 1').getByLabel('A word').fill('swan');
  await square(table, 'Card 1').getByLabel('Its rhyme').fill('turnip');
  await expect(table.getByText('hears no rhyme')).toBeVisible();
  await inspect(table, 'table-cards');
  await button(table, 'Hand in 1 card').click();
  await inHand('Friar Thimble');
  expect(await table.evaluate(() => JSON.stringify(localStorage))).not.toContain('turnip');
  await button(table, 'Start').click();
  await button(table, 'Start now').click();

  await expect(cardsOnOffer(table).first()).toBeVisible();
  await inspect(table, 'table-opening');
  for (const name of ['Feather', 'Friar', 'Lady']) {
    await inHand(name);
    await cardsOnOffer(table).first().click();
    await expect(hand.getByRole('heading').first()).toContainText('Write a first line');
    await playLine(table, 'Let lesser lords lament their lack of', 'alliteration');
    if (name !== 'Lady') await expect(hand.getByRole('heading').first()).not.toContainText(name);
  }
  for (const name of ['Feather', 'Friar', 'Lady']) {
    await inHand(name);
    await cardsOnOffer(table).first().click();
  }

  await inHand('Feather');
  await bid(table, 'War', '1 High');
  await inHand('Friar');
  await bid(table, 'Money', '1 Low');
  await inHand('Lady');
  await inspect(table, 'table-debate');
  await game.send({ type: 'beseek', player: 'spy', dice: [6, 6] });
  await expect(button(table, 'Forswear')).toHaveCount(2);
  await inspect(table, 'table-caprice');
  await button(square(table, 'Money'), 'Forswear').click();
  await expectState(game, { board: { money: null }, players: { monk: { low: 1 } } });
  await button(table, 'Roll now').click();
  await expect.poll(async () => (await game.commands()).at(-1)).toBe('roll');
});

test(
  'a draft is private, outlasts a reload, and is played with one tap when the turn comes',
  quick('rhetoric'),
  async ({ hub }) => {
    const game = await debating(hub);
    const monk = await game.join('phone', 'monk');
    const line = 'Shall I compare thee to a <b>summer’s</b> day?';
    await draftBox(monk).fill('Shall I compare thee to a summer’s day?');
    await expect(monk.getByText('10 syllables. It scans.')).toBeVisible();
    await draftBox(monk).fill(line);
    await expect(monk.getByRole('button', { name: /^Play/ })).toHaveCount(0);
    await monk.reload();
    expect(JSON.stringify(await game.state())).not.toContain('compare');

    const watcher = await game.open('phone', 'watch');
    await game.send({ type: 'bid', player: 'fool', square: 'war', currency: 'low', amount: 1 });
    await monk.getByRole('button', { name: /^Play my line/ }).click();
    await expect(watcher.getByRole('region', { name: 'The newest line' })).toContainText(line);
    await inspect(watcher, 'spectator');

    await monk.getByRole('button', { name: 'A line on paper' }).click();
    await monk.getByRole('textbox', { name: 'Mend line 1' }).fill('Better late than never');
    await button(monk, 'Save').click();
    await expect(watcher.getByText('Better late than never').first()).toBeVisible();
  },
);

test('a phone moves a claim with the help of a button, rolls the hub’s dice, and takes back a bid', async ({ hub }) => {
  const game = await debating(hub, { claim_veto: true });
  const monk = await game.join('phone', 'monk');
  await game.send({ type: 'write', player: 'fool', text: 'A grave affair', claims: ['pun', 'metaphor'] });
  await button(square(monk, 'pun'), 'Move').click();
  await expect(button(monk, 'Move 1/2')).toBeVisible();
  await inspect(monk, 'phone-objection');
  await hub.api('/bench', {
    edges: [
      { pin: 12, low: true },
      { pin: 12, low: false, after_us: 80_000 },
    ],
  });
  await expectState(game, { players: { fool: { nature: 0, artifice: 2 } } });

  await bid(monk, 'Crime', '1 High');
  await expectState(game, { turn: 'spy' });
  await button(monk, 'Take back').click();
  await expectState(game, { turn: 'monk', board: { crime: null } });
  await button(monk, 'Beseek').click();
  await expectState(game, { last_roll: { player: 'monk' } });
});

test('the Adjudicator corrects, moves a stalled table on, and ends the game', async ({ hub }) => {
  const game = await debating(hub);
  const adjudicator = await game.join('tablet', 'adjudicator');
  await inspectSheet(adjudicator, 'console-options', button(adjudicator, 'Options'));
  await button(adjudicator, 'Correct').click();
  await button(adjudicator, 'More: Nature').click();
  await inspect(adjudicator, 'console-correct');
  await button(adjudicator, 'Save').click();
  await expectState(game, { players: { fool: { nature: 1, low: 1 } } });

  for (const player of ['fool', 'monk', 'spy', 'fool', 'monk', 'spy'])
    await game.send({ type: 'beseek', player, dice: [1, 2] });
  await button(adjudicator, 'Move on').click();
  await expectState(game, { moved_on: true });
  await inspect(await game.join('laptop', 'commentator'), 'commentary');
  await inspect(await hub.open('phone', '/rules/rhetoric'), 'rules');

  await button(adjudicator, 'Finish').click();
  await button(adjudicator.getByRole('dialog'), 'Lady Inkhorn').click();
  await expect(adjudicator.getByText('Lady Inkhorn is Consort')).toBeVisible();
});

test('a refusal that overruling cannot mend offers no Overrule', async ({ hub }) => {
  const game = await debating(hub);
  const adjudicator = await game.join('tablet', 'adjudicator');
  // The game ends while the tap is on its way.
  await adjudicator.route('**/commands', async (route) => {
    await game.send({ type: 'finish' });
    await route.continue();
  });
  await button(adjudicator, 'Finish').click();
  await button(adjudicator.getByRole('dialog'), 'Lady Inkhorn').click();
  const refusal = adjudicator.getByRole('alert').filter({ hasText: 'over' }).first();
  // Read in one go, since a notice also leaves by itself.
  expect(await refusal.textContent()).not.toContain('Overrule');
});

test('eight long names and a long line fit the kiosk from 1024×768 to 4K', async ({ hub }) => {
  const players = [...'abcdefgh'].map((id) => ({
    id,
    name: `Sir ${id.toUpperCase()}bernathy Fitzwilliam-Cholmondeley`,
  }));
  const game = await debating(hub, {}, players);
  const squares = ['treason', 'scandal', 'crime', 'war', 'money', 'religion', 'nature'];
  await game.send(
    ...squares.map((square, seat) => ({
      type: 'bid',
      player: players[seat].id,
      square,
      currency: 'high',
      amount: 12,
      overrule: true,
    })),
    {
      type: 'write',
      player: 'h',
      text: 'And on and on it goes, '.repeat(8),
      claims: ['cultural-allusion', 'literary-allusion'],
    },
    { type: 'beseek', player: 'a', dice: [3, 4] },
  );
  for (const [width, height] of [
    [1024, 768],
    [1920, 1080],
    [3840, 2160],
  ]) {
    const kiosk = await game.open({ viewport: { width, height } }, 'kiosk');
    await kiosk.evaluate(() => document.fonts.ready);
    await pictureOnDemand(kiosk, `${width}`);
    const spilling = await kiosk
      .locator('main > *, .square, li')
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
          .map((box) => box.className),
      );
    expect.soft(spilling, `${width}×${height}`).toEqual([]);
  }
  await inspect(await game.join('tablet', 'clerk'), 'table-of-eight');
  await inspect(await game.join('phone', 'adjudicator'), 'table-on-a-phone');
});

test('a sestina asks for two words in its envoi, fits the kiosk, and prints on one sheet', async ({ hub }) => {
  const game = await createCourt(hub, { form: 'sestina', cards: 'deck' });
  await game.send({ type: 'start' });
  const monk = await game.join('phone', 'monk');
  for (let state = await game.state(), seen = 0; state.status === 'playing'; state = await game.state()) {
    const [player] = state.awaited;
    const offers = state.desk.offers[player];
    if (state.phase === 'debate' && [2, 7].includes(state.scene) && seen < state.scene) {
      seen = state.scene;
      await expect(monk.locator('label .word')).toHaveCount(state.scene === 7 ? 2 : 1);
      await inspect(monk, `phone-scene-${state.scene}`);
    }
    if (offers.pick.length) await game.send({ type: 'pick', player, card: offers.pick[0] });
    else if (offers.reward) await game.send({ type: 'reward', player, point: 'nature' });
    else if (offers.write)
      await game.send({
        type: 'write',
        player,
        text: `A thousand fleets could not outweigh your ${state.players[player].endings[0].word}`,
      });
    else
      await game.send(
        { type: 'bid', player, square: 'war', currency: 'low', amount: 1, overrule: true },
        { type: 'beseek', player, dice: [3, 3], final: true, overrule: true },
      );
  }
  const kiosk = await game.open('projector', 'kiosk');
  await inspect(kiosk, 'kiosk-sestina');
  await expect(kiosk.locator('article .line').nth(38)).toBeInViewport({ ratio: 1 });

  const reader = await keep(hub, monk);
  await expect(reader.locator('article p')).toHaveCount(39);
  expect(await pagesPrinted(reader)).toBe(1);
});
