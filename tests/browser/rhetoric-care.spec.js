import { bid, COURT, createCourt, square } from './rhetoric.js';
import { doubleTap } from './double-tap.js';
import { expectFits } from './fits.js';
import { connected } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, test } from './setup.js';

const side = (page, card, name) => square(page, `Card ${card}`).getByLabel(name);

async function writeCard(page, card, face, back) {
  await side(page, card, 'A word').fill(face);
  await side(page, card, 'Its rhyme').fill(back);
}

test('no rhyme card is lost to a change or an early start, or shown to the next player', async ({ hub }) => {
  const game = await createCourt(hub, {});
  const [table, monk] = [await game.join('tablet', 'clerk'), await game.join('phone', 'monk')];
  const turnTo = (name) => square(table, 'Whose hands').getByRole('button', { name }).click();
  const pairs = [...'abcdefg'].map((letter) => ({ face: `${letter}old`, back: `${letter}ound` }));
  await game.send({ type: 'pen', player: 'spy', pairs });

  await writeCard(table, 1, 'swan', 'gone');
  await turnTo('Lady Inkhorn');
  await button(table, 'Change them').click();
  await expect(table.getByText('Handed in, face down')).toHaveCount(7);
  await button(square(table, 'Card 3'), 'Replace it').click();
  await writeCard(table, 3, 'moat', 'goat');
  await inspect(table, 'one-card-changed');
  await button(table, 'Hand in 7 cards').click();
  await expect.poll(() => game.commands()).toEqual(['pen', 'pen']);
  await expectState(game, { players: { spy: { penned: 7 } } });

  // The tablet turns back to the first player, while the last still holds it.
  await expect(side(table, 1, 'A word')).toHaveValue('swan');
  await expect(side(table, 1, 'A word')).toHaveCSS('-webkit-text-security', 'disc');
  await inspect(table, 'covered');
  await side(table, 1, 'A word').click();
  await expect(side(table, 1, 'Its rhyme')).toHaveCSS('-webkit-text-security', 'none');

  await writeCard(monk, 1, 'bell', 'cell');
  await button(monk, 'Hand in 1 card').click();
  await button(monk, 'Change them').click();
  await expect(side(monk, 1, 'Its rhyme')).toHaveValue('cell');
  await writeCard(monk, 2, 'hood', 'good');
  await monk.reload();
  await button(monk, 'Discard').click();
  await button(monk, 'Bring mine back').click();
  await expect(side(monk, 2, 'Its rhyme')).toHaveValue('good');
  await inspect(monk, 'unsent');

  await button(table, 'Start').click();
  const question = table.getByRole('dialog', { name: 'Start without all the cards?' });
  await expect(question).toContainText(/Feather the Fool has handed in none.*Friar Thimble has handed in 1 of 7/s);
  await inspect(table, 'early-start');
  await button(monk, 'Hand in 2 cards').click();
  await expect(question).toContainText('Friar Thimble has handed in 2 of 7');
  await button(table, 'Start now').click();
  await expect(table.getByText('The game began before your last cards were handed in')).toBeVisible();
  await expect(monk.getByText('The game began before')).toHaveCount(0);
});

test('a double tap neither rolls past forswearing nor picks the prize, and a sonnet is mended at the end', async ({
  hub,
}) => {
  const game = await createCourt(hub, { cards: 'paper' });
  await game.send(
    { type: 'start' },
    ...COURT.map(({ id }) => ({ type: 'write', player: id, text: `A line by the ${id}` })),
  );
  const [table, fool] = [await game.join('tablet', 'adjudicator'), await game.join('phone', 'fool')];
  let dice;
  for (const page of [table, fool]) {
    await page.route('**/commands', (route) => {
      const command = route.request().postDataJSON();
      return route.continue({ postData: command.type === 'beseek' ? { ...command, dice } : command });
    });
  }
  await bid(fool, 'War', '1 Low');
  await expectState(game, { turn: 'monk' });
  await expect(table.getByRole('region', { name: 'In hand' }).getByRole('heading').first()).toContainText('Friar');

  dice = [3, 4];
  await doubleTap(button(table, 'Beseek'), () => expect(button(table, 'Roll now')).toBeVisible());
  await button(square(fool, 'War'), 'Forswear').waitFor();
  await button(fool, 'Hold firm').click();
  await expectState(game, { phase: 'caprice', caprice: { held: ['fool'] } });
  expect(await game.commands()).not.toContain('roll');

  await game.send({ type: 'roll', player: 'monk', dice: [1, 2] });
  for (
    let state = await game.state();
    state.turn !== 'fool' || !state.desk.offers.fool.final;
    state = await game.state()
  ) {
    const player = state.turn;
    if (state.desk.offers[player].write) await game.send({ type: 'write', player });
    else await game.send(state.stall ? { type: 'move-on' } : { type: 'beseek', player, dice: [1, 2] });
  }
  dice = [3, 3];
  await doubleTap(button(table, 'Final decision'), () => expect(button(table, /Take Artifice/)).toBeVisible());
  await button(table, 'Finish').click();
  await button(table.getByRole('dialog'), 'Feather the Fool').click();
  await expectState(game, { status: 'finished' });
  expect(await game.commands()).not.toContain('reward');

  // Two people mend one line, and the later is shown the earlier's words before anything is lost.
  for (const [page, text] of [
    [fool, 'Mended on the phone'],
    [table, 'Mended on the tablet'],
  ]) {
    await button(page, 'A line by the fool').click();
    await page.getByRole('textbox', { name: 'Mend line 1' }).fill(text);
  }
  await button(table, 'Save').click();
  await expect(fool.getByRole('alert').filter({ hasText: 'Somebody else' })).toContainText('Mended on the tablet');
  await button(fool, 'Save').click();
  await expect(fool.getByRole('dialog').getByText('That has changed since you saw it')).toBeVisible();
  await inspect(fool, 'two-mends');
  await button(fool, 'Keep mine').click();
  await button(fool, 'Save').click();
  await expect(button(table, 'Mended on the phone')).toBeVisible();
  await inspect(fool, 'the-end');
});

test('two officials who undo one mistake take back one entry, and the hall is told which', async ({ hub }) => {
  const game = await createCourt(hub, { cards: 'paper' });
  await game.send({ type: 'start' }, ...COURT.map(({ id }) => ({ type: 'write', player: id })));
  await game.send({ type: 'bid', player: 'fool', square: 'war', currency: 'low', amount: 1 });
  const officials = [await game.join('tablet', 'adjudicator'), await game.join('tablet', 'clerk')];
  for (const adjudicator of officials) {
    await button(adjudicator, 'Undo').click();
    await expect(adjudicator.getByRole('dialog')).toContainText('Feather the Fool bids 1 Low on War.');
  }
  await inspect(officials[0], 'undo');
  await button(officials[0], 'Undo it').click();
  await expectState(game, { board: { war: null } });
  await button(officials[1], 'Undo it').click();
  await expect(officials[1].getByRole('dialog')).toContainText('That is already undone');
  expect((await game.commands()).slice(-2)).toEqual(['bid', 'undo']);
  const { feed } = await hub.api(`/games/${game.id}`);
  expect(feed.at(-1).text).toBe('Undone by the Adjudicator: Feather the Fool bids 1 Low on War.');
  await button(officials[0], 'Log').click();
  await expect(officials[0].getByRole('dialog').getByRole('listitem').nth(1)).toContainText(
    /bids 1 Low on War.*undone/s,
  );
  await inspect(officials[0], 'log');
  await button(officials[0], 'Undo entry 6').click();
  await button(officials[0], 'Undo it').click();
  await expectState(game, { board: { war: { player: 'fool' } } });
});

test('the new-game form outlasts a reload, and is empty for the next game', async ({ hub }) => {
  const organiser = await hub.join('laptop', hub.organiserCode);
  await organiser.getByRole('combobox', { name: 'Game' }).selectOption('rhetoric');
  await organiser.getByLabel('Title', { exact: true }).fill('Heat one');
  const roster = COURT.map(({ name }) => name).join('\n');
  await organiser.getByLabel('Players 3 to 8').fill(roster);
  await organiser.reload();
  await expect(organiser.getByLabel('Players 3 to 8')).toHaveValue(roster);
  await doubleTap(button(organiser, 'Make the game'));
  await expect(button(organiser, 'Start the game')).toBeVisible();
  expect((await hub.api('/games')).games).toMatchObject([{ title: 'Heat one', ruleset: 'rhetoric' }]);
  expect(
    await organiser.evaluate(() => Object.keys(localStorage).filter((key) => /^draft .*(game|rhetoric)$/.test(key))),
  ).toEqual([]);
});

test('bids fit a thumb on the smallest phone, and the newest line fits a small screen with eight players', async ({
  hub,
}) => {
  const players = [...'abcdefgh'].map((id) => ({ id, name: `Clementine ${id.toUpperCase()}` }));
  const game = await createCourt(hub, { cards: 'paper' }, players);
  await game.send({ type: 'start' });
  const text = 'When in disgrace with fortune and with queens, I all alone rehearse my better scenes';
  for (let state = await game.state(); state.scene < 4 || state.phase !== 'debate'; state = await game.state()) {
    const [player] = state.awaited;
    if (state.phase === 'opening') await game.send({ type: 'write', player, text, claims: ['pun', 'irony'] });
    else if (state.phase === 'reward') await game.send({ type: 'reward', player, point: 'nature' });
    else
      await game.send(
        { type: 'bid', player, square: 'war', currency: 'low', amount: 1, overrule: true },
        { type: 'beseek', player, dice: [3, 3], final: true, overrule: true },
      );
  }
  const phone = await game.join({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true }, 'a');
  const stakes = square(phone, 'War').getByRole('button');
  await expect(stakes).toHaveCount(4);
  await inspect(phone, 'smallest-phone');
  await expectFits(phone, 'phone');

  const small = { viewport: { width: 1024, height: 600 } };
  for (const [name, page] of Object.entries({
    table: await game.join(small, 'adjudicator'),
    kiosk: await game.open(small, 'kiosk'),
  })) {
    await connected(page);
    await inspect(page, name);
    await expectFits(page, name);
    await expect.soft(page.getByRole('region', { name: 'The newest line' }), name).toBeInViewport({ ratio: 0.99 });
  }
});
