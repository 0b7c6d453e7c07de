/** A whole game of each of the four, with one player on the keyboard alone. Everybody else plays through the API. */
import { Game, Hub, territory } from './hub.js';
import { inspect } from './inspect.js';
import { Reader } from './keyboard.js';
import { group, seriesInOrder, tabNamed } from './lakkar.js';
import { FRONTIER, PASS } from './one-night.js';
import { cardsOnOffer, createCourt, draftBox, square } from './rhetoric.js';
import { button, expect, expectState, grid, place, quick, test } from './setup.js';

/** The game as one seat's own pass has it. */
async function seatOf(game, seat) {
  const { token } = await game.hub.api('/join', { code: (await game.card(seat)).code });
  return new Game({ api: Hub.prototype.api.bind({ token, ownOrigin: game.hub.ownOrigin }) }, game.id);
}

test('Mornington Azad is won by keyboard and ear', quick('mornington'), async ({ hub }) => {
  const game = await hub.create(grid({}, ['Red', 'Blue']));
  const blue = await seatOf(game, 'blue');
  const red = await Reader.playing(game, 'red');
  const { page } = red;
  await game.send({ type: 'start' });
  await red.hears('The game begins.');

  await test.step('the map is one stop, and a refusal says why', async () => {
    await red.tabToMap();
    await expect(territory(page, 'A')).toBeFocused();
    await expect(territory(page, 'A')).toHaveAccessibleDescription(/infantry.*Home of Red\. Borders B, E$/);
    // An upright phone has the map on end.
    await red.keys('ArrowDown');
    await expect(territory(page, 'B')).toBeFocused();
    await red.keys('Enter');
    expect((await red.hears('Begin on a territory of your own.')).isUrgent).toBe(true);
    await red.keys('ArrowUp', 'Enter');
    await red.hears('A is chosen. Can move to B, E.');
    await red.plays('Buy artillery for 5 grapes');
    await red.hears('Red buys artillery in A');
    await expect(territory(page, 'A')).toBeFocused();
    await red.keys('Enter', 'PageDown');
    await expect(territory(page, 'B')).toHaveAccessibleName('B: empty, can move here');
    await inspect(page, 'map');
    await red.plays(() => red.keys('Enter'));
    await red.hears('Red takes B from A.');
  });

  await test.step('a countdown interrupts, and the veto has a key', async () => {
    await blue.send({ type: 'propose', text: 'Apples may fly' });
    expect((await red.hears(/^\d+ seconds to veto\. Rule 1, by Blue: Apples may fly/)).isUrgent).toBe(true);
    await red.plays(() => red.keys('Alt+v'));
    await red.hears('Red vetoes rule 1.');
    await expect(territory(page, 'B')).toBeFocused();
  });

  await test.step('a sheet gives the focus back, even through another', async () => {
    await red.press('Trade');
    await red.keys('Escape');
    await expect(button(page, 'Trade')).toBeFocused();
    await red.press('Book');
    await red.press('Write a rule, then propose it');
    await red.write(page.getByLabel('What it says'), 'Fortune favours the bold.');
    await red.plays('Propose it');
    await expect(button(page, 'Book')).toBeFocused();
    await game.send({ type: 'adopt', rule: 2 });
    await red.hears('The hall adopts rule 2.');
  });

  await game.send(place('blue', 'c', { infantry: 1 }), place(null, 'l'));
  await expect(territory(page, 'L')).toHaveAccessibleName('L: empty');
  await red.keys('Alt+s');
  await red.hears('Red leads with 2 territories. Blue has 1. You have 2 territories, 1 grape, 0 peppers.');
  await red.pick('B');
  await red.hears('B is chosen. Can attack C.');
  await red.pick('C');
  await red.hears('Red wins');
  await red.plays('Declare battle');
  await red.hears('Red attacks Blue in C');
  await red.hears('Blue has fallen. Red wins.');
  await expect(page.locator(':focus')).toHaveText('Red wins');
  expect((await red.transcript()).match(/Red vetoes/g)).toHaveLength(1);
});

test('One-Night Strategic Azad is played by keyboard and ear, and no card is named unasked', async ({ hub }) => {
  const game = await hub.create(FRONTIER, 'The Long Night', 'one-night');
  const north = await seatOf(game, 'north');
  const south = await Reader.playing(game, 'south');
  const { page } = south;

  await south.plays('Start the game');
  await south.hears('Build your pieces.');
  await south.press('Philosopher');
  await south.plays('Build them');
  const majors = Array(3).fill(['black', 'black']);
  await north.send({ type: 'assemble', pieces: { majors, minors: ['black', 'black', 'black'] } });
  await south.hears('Place your pieces.');
  await south.pick('A');
  await south.hears('A is not one of your homes.');
  await south.pick('F');
  await south.hears('Placed. Major piece 2 is next.');
  await south.plays('Place them');
  await north.send({ type: 'place', places: [1, 2, 3, 1, 2, 3] });

  /** North only passes. South declines each question. Gives the state once it is south's turn, or the end. */
  async function southsTurn() {
    for (;;) {
      const state = await north.state();
      const { ending, question, turn, offers } = state;
      if (ending || (!question && turn.side === 'south')) return state;
      if (question?.side === 'south') {
        await south.hears(/\?$|^Choose who falls$/);
        await south.plays(PASS);
      } else if (offers.losses) await north.send({ type: 'lose', units: offers.losses.suggested });
      else await north.send({ type: question ? 'pass' : 'end-turn' });
    }
  }
  async function endTurn() {
    const { turn } = await game.state();
    if (turn.phase === 'recruit') await south.press('End turn');
    await south.plays(turn.phase === 'recruit' ? 'End it anyway' : 'End turn');
  }

  await southsTurn();
  await south.hears('Your turn.');
  await expect(territory(page, 'F')).toHaveAccessibleDescription('Borders B, E, G');
  await south.pick('F');
  await south.hears('Province F. The choices follow the map.');
  await south.plays(/^3 grunts/);
  await south.hears('Madam Vesper recruits 3 grunts');
  await south.pick('B');
  await south.hears(/would owe \d+ in casualties/);
  await inspect(page, 'attack');
  await south.plays('Attack');
  await south.hears('Madam Vesper attacks province B');
  await southsTurn();
  await south.pick('H');
  await south.plays(/^Send \d/);
  await south.hears(/Madam Vesper moves .* into/);
  await endTurn();

  await southsTurn();
  await south.hears('Count Nocturne is to play');
  await south.hears('Your turn.');
  await south.press(group(page, 'Your cards').getByRole('button').first());
  await south.press('Stash it');
  if (await page.getByLabel('Where').isVisible()) await south.pick('E');
  await south.plays('Lay it face down');
  await south.hears('leaves a card face down');
  await south.keys('Alt+s');
  await south.hears('Round 2 of 4. Madam Vesper holds 4 provinces');

  const names = await group(page, 'Your cards')
    .locator('[role="img"]')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel.toLowerCase()));
  expect(names.length).toBeGreaterThan(4);
  const said = (await south.transcript()).toLowerCase();
  expect(names.filter((name) => said.includes(name))).toEqual([]);

  while (!(await southsTurn()).ending) await endTurn();
  await south.hears(/Madam Vesper wins with \d provinces/);
  await expect(page.getByRole('region', { name: 'Victory' })).toBeVisible();
  await south.hasFocus();
});

test('Blood, Love, and Rhetoric is played by keyboard and ear, and no card is named unasked', async ({ hub }) => {
  const game = await createCourt(hub, { real_dice: true });
  const fool = await Reader.playing(game, 'fool');
  const { page } = fool;

  await fool.hears('Write your rhyme cards.');
  await fool.write(square(page, 'Card 1').getByLabel('A word'), 'tangerine');
  await fool.write(square(page, 'Card 1').getByLabel('Its rhyme'), 'aquamarine');
  await fool.plays('Hand in 1 card');
  await fool.hears('Feather the Fool hands in rhyme cards.');
  expect(await fool.transcript()).not.toMatch(/tangerine|aquamarine/);
  await game.send({ type: 'start' });

  const [WAR, CAPRICE, IDLE] = [
    [2, 4],
    [3, 4],
    [5, 6],
  ];
  let hasAngered = false;
  /** The fool bids on War, and everybody idles until they may ask for a decision. */
  function choose({ desk, board }, player) {
    const offers = desk.offers[player];
    if (offers.reward) return { type: 'reward', point: 'nature' };
    if (offers.hold) return { type: 'hold' };
    if (offers.roll) return { type: 'roll', dice: WAR };
    if (offers.pick.length > 0) return { type: 'pick', card: offers.pick[0] };
    if (offers.write) return { type: 'write' };
    if (player === 'fool' && offers.bids.war && !board.war) return { type: 'bid' };
    if (offers.beseek && board.war && player === 'monk' && !hasAngered) return { type: 'beseek', dice: CAPRICE };
    if (offers.final && board.war) return { type: 'beseek', final: true, dice: WAR };
    return offers.beseek ? { type: 'beseek', dice: IDLE } : undefined;
  }
  const byKeyboard = {
    reward: () => fool.press('Take Nature'),
    pick: () => fool.press(cardsOnOffer(page).first()),
    bid: () => fool.press(square(page, 'War').getByRole('button').first()),
    hold: () => fool.keys('Alt+h'),
    async write() {
      await fool.press('Write a line');
      await expect(draftBox(page)).toBeFocused();
      await page.keyboard.type(`My ${await page.locator('label .word').last().textContent()}`);
      await fool.keys('Enter');
      await fool.press(/^Play my line/);
    },
    async beseek({ final, dice }) {
      await fool.press(final ? 'Final decision' : 'Beseek');
      await fool.press(button(square(page, 'First die'), String(dice[0])));
      await fool.press(button(square(page, 'Second die'), String(dice[1])));
    },
  };

  for (let state = await game.state(); state.status === 'playing'; state = await game.state()) {
    if (state.stall) {
      await game.send({ type: 'move-on' });
      continue;
    }
    const player = ['fool', 'monk', 'spy'].find((id) => choose(state, id) !== undefined);
    const command = choose(state, player);
    if (player !== 'fool') {
      await game.send({ ...command, player });
      hasAngered ||= command.dice === CAPRICE;
      continue;
    }
    if (command.type === 'hold') await fool.hears(/^\d+ seconds? to forswear\. Hold or forswear\./);
    await fool.plays(() => byKeyboard[command.type](command));
  }

  await fool.hears('Feather the Fool wins her hand, and is Consort.');
  const said = await fool.transcript();
  for (const words of ['Pick a card.', 'Your turn.', 'Friar Thimble writes', 'Caprice!', 'You win the scene.'])
    expect(said).toContain(words);
  expect((await game.state()).players.fool.poem).toHaveLength(14);
  await expect(page.getByRole('list', { name: 'Fates' })).toContainText('Consort');
  await fool.hasFocus();
});

test('an episode of Lakkar Cell is played by keyboard and ear, and no ballot or note is announced', async ({ hub }) => {
  const game = await seriesInOrder(hub);
  const ann = await Reader.playing(game, 'ann');
  const { page } = ann;
  await ann.hears('Your turn to call a scene.');
  await game.send({ type: 'note', note: 'Cy is the traitor' });

  await test.step('a sheet is filled in from top to bottom', async () => {
    await ann.press(tabNamed(page, 'Sheet'));
    await ann.write(page.getByLabel('One pole'), 'Candour');
    await ann.plays(() => ann.keys('Tab'));
    await expect(page.getByLabel('The other')).toBeFocused();
    await page.keyboard.type('Charm');
    await ann.plays(() => ann.keys('Enter'));
    await expect(page.getByLabel('The other')).toBeFocused();
    await ann.hears('Ann has a new second pole: Charm.');
    await ann.press(tabNamed(page, 'Now'));
  });

  await test.step('a scene is called, and a pause gives the focus back', async () => {
    await ann.press('Call a scene');
    await ann.press(button(group(page, 'Who is there'), 'Bo'));
    await ann.write(page.getByLabel('Where'), 'The roof');
    await ann.plays(() => ann.keys('Enter'));
    await ann.hears('Ann calls a dramatic scene with Ann and Bo: The roof.');
    await ann.tabTo(tabNamed(page, 'Cell'));
    await ann.plays(() => ann.keys('Alt+p'));
    expect((await ann.hears('Somebody has asked for a moment')).isUrgent).toBe(true);
    await expect(page.locator(':focus')).toHaveText('Paused');
    await game.send({ type: 'resume' });
    await expect(tabNamed(page, 'Cell')).toBeFocused();
    await game.send({ type: 'settle', player: 'bo', granted: false });
    await ann.hears('Bo refuses Ann');
  });

  const call = { type: 'call', mode: 'dramatic', place: 'The train' };
  await game.send({ ...call, player: 'bo', cast: ['bo', 'ann'], petitioner: 'bo', granter: 'ann' });
  await ann.hears('say how it went');
  await ann.plays('Granted');
  await ann.hears('Ann gives way to Bo');

  await game.send({ ...call, mode: 'procedural', player: 'cy', cast: ['cy', 'ann'] });
  await game.send({ type: 'oppose', difficulty: 'yellow' });
  await ann.hears('Spend a token, and say what you do.');
  await ann.plays(/^green/i);
  await ann.hears('Ann draws');
  await expect(page.getByRole('list', { name: 'The cards' })).toMatchAriaSnapshot(`
    - listitem:
      - img /^\\w+ of \\w+$/
      - text: /Drawn by Ann/
  `);
  await game.send({ type: 'spend', player: 'cy', token: 'green' }, { type: 'reveal' }, { type: 'open-vote' });
  await ann.hears('Your ballot is waiting.');
  const before = await ann.transcript();
  for (const name of ['Cy', 'Bo'])
    await ann.press(page.getByRole('region', { name: 'Your ballot' }).getByRole('button', { name }));
  await ann.plays('Cast my ballot');
  await ann.hears('Ann has voted.');
  expect((await ann.transcript()).slice(before.length)).not.toMatch(/\b(Bo|Cy)\b/);
  await game.send({ type: 'vote', player: 'bo', ranking: ['ann', 'cy'] });
  await game.send({ type: 'vote', player: 'cy', ranking: ['ann', 'bo'] });
  await game.send({ type: 'vote', ranking: ['ann', 'bo', 'cy'] }, { type: 'count' });
  await ann.hears('The bennies go to Ann');
  await inspect(page, 'bennies');
  await game.send({ type: 'finish' });
  await ann.hears('The series ends.');
  await expectState(game, { status: 'finished' });
  expect(await ann.transcript()).not.toContain('traitor');
  await ann.hasFocus();
});
