import { territory } from './hub.js';
import { IS_LONG, playsAlike } from './rough.js';
import { button, expect, expectState, grid, place, started } from './setup.js';

playsAlike('Mornington Azad', async (hub, user, pick) => {
  const game = await started(hub, grid({ veto_seconds: 3600 }, ['Red', 'Blue']));
  const purses = ['red', 'blue'].map((player) => ({ type: 'correct', player, grapes: 200, peppers: 20 }));
  await game.send(...purses, place('red', 'a', { infantry: 60, cavalry: 60 }), place('red', 'k', { infantry: 200 }));
  const [red, blue] = [await game.join('phone', 'red'), await game.join('phone', 'blue')];
  const adjudicator = await game.join('tablet', 'adjudicator');
  const oneOf = (items) => items[pick(items.length)];

  /** A page that has been reloaded with a form half filled has it open already. */
  const open = async (page, tap, ...way) => {
    if (!(await page.getByRole('dialog').isVisible())) for (const target of way) await tap(target);
  };
  /** A purchase leaves its territory in hand, and a reload does not. */
  const pickUp = async (page, tap, label) => {
    if (!(await button(page, /^Buy infantry/).isVisible())) await tap(territory(page, label));
  };

  async function move() {
    const to = oneOf('BE');
    await user.does(red, async ({ tap, commit }) => {
      await tap(territory(red, 'A'));
      await commit(territory(red, to));
    });
    const share = oneOf(['One', 'Half']);
    await user.does(red, ({ commit }) => commit(button(red, share)));
    await user.does(red, ({ commit }) => commit(button(red, 'Take back')));
  }

  async function buy() {
    const [kind, times] = [oneOf(['infantry', 'cavalry']), 1 + pick(2)];
    await user.does(blue, async ({ tap, commit }) => {
      await pickUp(blue, tap, 'L');
      await commit(button(blue, new RegExp(`^Buy ${kind}`)), times);
    });
  }

  async function legislate(round) {
    await user.does(adjudicator, ({ commit }) => commit(button(adjudicator, 'Propose: Red')));
    await expect.poll(async () => (await game.state()).rules.at(-1).window.countdown.is).toBe('running');
    await user.does(adjudicator, async ({ tap, type, commit }) => {
      await open(adjudicator, tap, button(adjudicator, 'Tweak'));
      await type(adjudicator.getByLabel('What it says'), `Apples may swim ${round} lengths`);
      await commit(button(adjudicator, 'Save the rule'));
    });
    const [page, verdict] = oneOf([
      [blue, 'Veto'],
      [adjudicator, 'Adopt'],
      [adjudicator, 'Strike'],
    ]);
    await user.does(page, ({ commit }) => commit(button(page, verdict)));
  }

  async function sanction(round) {
    await user.does(adjudicator, async ({ tap, type, commit }) => {
      await open(
        adjudicator,
        tap,
        button(adjudicator, 'More'),
        button(adjudicator, 'Sanction'),
        button(adjudicator, 'Blue'),
      );
      await type(adjudicator.getByLabel('The offence'), `Eating ${round} oranges`);
      await commit(button(adjudicator, 'Fine'));
    });
    await user.does(adjudicator, async ({ tap, commit }) => {
      await tap(button(adjudicator, 'Undo'));
      await commit(button(adjudicator, 'Undo it'));
    });
  }

  const episodes = [move, buy, legislate, sanction];
  for (let round = 2; round < (IS_LONG ? 7 : 3); round++) {
    const left = [...episodes];
    while (left.length > 0) await left.splice(pick(left.length), 1)[0](round);
  }

  await user.does(red, async ({ tap, commit }) => {
    for (const label of 'KL') await tap(territory(red, label));
    await commit(button(red, 'Declare battle'));
  });
  await user.does(adjudicator, async ({ tap, commit }) => {
    await tap(button(adjudicator, 'See the sum'));
    await commit(button(adjudicator, 'Confirm the battle'));
  });
  await expectState(game, { winners: ['red'] });
  return game;
});
