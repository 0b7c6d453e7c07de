import { FRONTIER, PASS, ROWS } from './one-night.js';
import { territory } from './hub.js';
import { IS_LONG, playsAlike } from './rough.js';
import { button } from './setup.js';

const PIECES = { majors: Array(3).fill(['red', 'green']), minors: Array(3).fill('green') };

/** The hands decide who leads, so it deals until South does, with no redraw. No card is played after that. */
async function dealt(hub) {
  const game = await hub.create({ ...FRONTIER, options: { rounds: IS_LONG ? 8 : 1 } }, 'The Long Night', 'one-night');
  await game.send(
    { type: 'start' },
    ...['south', 'north'].map((player) => ({ type: 'assemble', player, pieces: PIECES })),
    { type: 'place', player: 'south', places: [5, 6, 7, 5, 6, 7] },
    { type: 'place', player: 'north', places: [1, 2, 3, 1, 2, 3] },
  );
  const { turn, question } = await game.state();
  return turn?.side === 'south' && !question ? game : dealt(hub);
}

playsAlike('One-Night Strategic Azad', async (hub, user, pick) => {
  const game = await dealt(hub);
  const pages = { south: await game.join('phone', 'south'), north: await game.join('phone', 'north') };
  const adjudicator = await game.join('tablet', 'adjudicator');

  /** From the dock at rest, by way of a province that is lit for it. Says whether there was one. */
  async function inProvince(page, place, action) {
    let isDone = false;
    const choice = pick(100);
    await user.does(page, async ({ tap, commit }) => {
      if (await button(page, 'Back').isVisible()) await tap(button(page, 'Back'));
      if (!(isDone = (await place.count()) > 0)) return;
      await tap(place.nth(choice % (await place.count())));
      await commit(button(page, action));
    });
    return isDone;
  }
  const presses = (page, name) =>
    user.does(page, async ({ tap, commit }) => {
      if (await button(page, 'Back').isVisible()) await tap(button(page, 'Back'));
      await commit(button(page, name));
    });
  const recruits = (page, what) => inProvince(page, button(page, /can recruit here$/), what);

  await inProvince(pages.south, territory(pages.south, ROWS.south[1]), /^Grunt/);
  await presses(pages.south, 'Take back');
  await recruits(pages.south, /^Grunt/);
  await user.does(adjudicator, async ({ tap, commit }) => {
    await tap(button(adjudicator, 'Undo'));
    await commit(button(adjudicator, 'Undo it'));
  });
  await user.does(adjudicator, async ({ tap, type, commit }) => {
    await tap(button(adjudicator, 'Players'));
    await type(adjudicator.getByLabel('Name of player 1'), 'Madam Evensong');
    await commit(button(adjudicator, 'Save'));
  });

  for (let state = await game.state(); !state.ending; state = await game.state()) {
    const page = pages[state.turn.side];
    await recruits(page, /^\d+ grunts/);
    if (pick(2) || state.turn.side === 'south') await inProvince(page, button(page, /can attack$/), 'Attack');
    for (let { question } = await game.state(); question; { question } = await game.state())
      await presses(pages[question.side], PASS);
    if ((await game.state()).ending) break;
    await inProvince(page, button(page, /can move here$/), /^Send \d/);
    await presses(page, 'End turn');
  }
  return game;
});
