import { COURT, createCourt, draftBox, square } from './rhetoric.js';
import { IS_LONG, playsAlike } from './rough.js';
import { button } from './setup.js';

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

playsAlike('Blood, Love, and Rhetoric', async (hub, user, pick) => {
  const game = await createCourt(hub, { cards: 'paper', real_dice: true });
  const table = await game.join('tablet', 'adjudicator');
  // The third has no phone, and plays on the tablet.
  const pages = { fool: await game.join('phone', 'fool'), monk: await game.join('phone', 'monk'), spy: table };
  const one = (list) => list[pick(list.length)];

  const by = (id, act) =>
    user.does(pages[id], async (hand) => {
      const name = table.getByRole('group', { name: 'Whose hands' }).getByRole('button', { name: COURT[2].name });
      if (id === 'spy' && (await name.getAttribute('aria-current')) !== 'true') await hand.tap(name);
      await act(pages[id], hand);
    });
  const presses = (id, name, where) =>
    by(id, (page, { commit }) => commit(button(where ? square(page, where) : page, name)));
  const throws = (id, name, [first, second] = [1 + pick(6), 1 + pick(6)]) =>
    by(id, async (page, { tap, commit }) => {
      await tap(button(page, name));
      await tap(button(square(page, 'First die'), String(first)));
      await commit(button(square(page, 'Second die'), String(second)));
    });
  const writes = (id, text = `The Queen has heard this ${pick(1000)} times before`) =>
    by(id, async (page, { type, commit }) => {
      await type(draftBox(page), text);
      await commit(button(page, /^Play my line/));
    });
  function bids(id, offers) {
    const [name, stakes] = one(Object.entries(offers.bids));
    const { amount, currency } = one(stakes);
    return presses(id, `${amount} ${capitalised(currency)}`, capitalised(name));
  }

  /** Those who may forswear go first, so that the end of their countdown changes nothing. */
  async function step({ awaited, desk }) {
    const id = Object.keys(pages).find((id) => desk.offers[id].hold) ?? awaited[0];
    const offers = desk.offers[id];
    if (offers.hold && pick(2)) await presses(id, 'Hold firm');
    else if (offers.hold) await presses(id, 'Forswear', capitalised(one(offers.forswear)));
    else if (offers.roll) await throws(id, 'Roll again');
    else if (offers.reward) await presses(id, one([/Take Nature/, /Take Artifice/]));
    else if (offers.final) await throws(id, 'Final decision');
    else if (offers.write && (!offers.beseek || pick(3))) await writes(id);
    else if (Object.keys(offers.bids).length > 0 && pick(4)) await bids(id, offers);
    else await throws(id, 'Beseek');
  }

  await user.does(table, ({ commit }) => commit(button(table, 'Start')));
  for (const id of Object.keys(pages)) await writes(id);
  await bids('fool', (await game.state()).desk.offers.fool);
  await presses('fool', 'Take back');
  await bids('fool', (await game.state()).desk.offers.fool);
  await writes('monk');
  await user.does(table, async ({ tap, commit }) => {
    await tap(button(table, 'Undo'));
    await commit(button(table, 'Undo it'));
  });
  await throws('monk', 'Beseek', [3, 4]);
  for (let left = IS_LONG ? 80 : 2; left > 0 && (await game.state()).status === 'playing'; left--)
    await step(await game.state());
  if ((await game.state()).status === 'playing') {
    await user.does(table, async ({ tap, commit }) => {
      await tap(button(table, 'Finish'));
      await commit(button(table.getByRole('dialog'), COURT[0].name));
    });
  }
  await by('monk', async (page, { tap, type, commit }) => {
    await tap(page.locator('button.line').first());
    await type(page.getByRole('textbox', { name: 'Mend line 1' }), 'The Queen has never heard this line before');
    await commit(button(page, 'Save'));
  });
  return game;
});
