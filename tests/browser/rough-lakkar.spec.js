import { group, NAMES, seriesInOrder, tabNamed } from './lakkar.js';
import { IS_LONG, playsAlike } from './rough.js';
import { button, expectState } from './setup.js';

const PLAYERS = Object.keys(NAMES);
const WORDS = ['The orchid house', 'A debt of honour', 'The night train', 'Ashes at Ossuk'];

playsAlike('a series of Lakkar Cell', async (hub, user, pick) => {
  const game = await seriesInOrder(hub);
  const [phone, tablet, moderator] = [
    await game.join('phone', 'ann'),
    await game.join('tablet', 'clerk'),
    await game.join('tablet', 'adjudicator'),
  ];
  const oneOf = (choices) => choices[pick(choices.length)];
  let count = 0;
  const words = () => `${oneOf(WORDS)} ${++count}`;

  /** Ann has a phone, and the other players share the tablet. */
  function as(who, act) {
    const page = { ann: phone, moderator }[who] ?? tablet;
    return user.does(page, async (hands) => {
      if (page === phone) await hands.tap(tabNamed(page, 'Now'));
      if (page === tablet) await hands.tap(button(group(page, 'Acting for'), NAMES[who]));
      await act(page, hands);
    });
  }
  const taps = (who, name) => as(who, (page, { commit }) => commit(button(page, name)));
  const writes = (who, section, label, name, text = words()) =>
    as(who, async (page, { tap, type, commit }) => {
      await tap(tabNamed(page, section));
      await type(page.getByLabel(label), text);
      await commit(button(page, name));
    });
  const calls = (who, mode, others, place = words()) =>
    as(who, async (page, { tap, type, commit }) => {
      await tap(button(page, 'Call a scene'));
      await type(page.getByLabel('Where'), place);
      await tap(button(page, mode));
      for (const other of others) await tap(button(group(page, 'Who is there'), NAMES[other]));
      await commit(button(page, 'Begin the scene'));
    });

  async function quarrel(caller) {
    const granter = oneOf(PLAYERS.filter((id) => id !== caller));
    await calls(caller, 'Dramatic', [granter]);
    await taps(granter, oneOf(['Granted', 'Refused']));
  }

  async function job(caller) {
    await calls(caller, 'Procedural', []);
    const { moderator: own, players } = await game.state();
    await taps('moderator', new RegExp(`^${oneOf(own.procedural)} `, 'i'));
    await taps(caller, new RegExp(`^${oneOf(players[caller].hand.procedural)} `, 'i'));
    await taps('moderator', 'Reveal the token');
  }

  const corrects = (whose, times) =>
    as('moderator', async (page, { tap, commit }) => {
      await tap(tabNamed(page, 'Table'));
      const picker = button(group(page, 'Put right the tokens of'), NAMES[whose]);
      if ((await picker.getAttribute('aria-pressed')) === 'false') await tap(picker);
      await commit(button(page, 'More: Drama'), times);
    });

  for (let round = 0; round < (IS_LONG ? 3 : 1); round++) {
    await writes('ann', 'Sheet', 'Desire', 'Save');
    await taps('ann', 'Take back');
    await quarrel('ann');
    await corrects(oneOf(PLAYERS), 2 + pick(2));
    await job('bo');
    await writes('moderator', 'Notes', 'A new note', 'Keep the note');
    if (!IS_LONG) break;
    await writes(oneOf(PLAYERS), 'Cell', oneOf(['The cruelty', 'The relic']), 'Save');
    await writes('moderator', 'Notes', 'Note 1', 'Save');
    await oneOf([quarrel, job, (who) => taps(who, 'Pass')])('cy');
    await taps('moderator', 'Pass');
  }

  await taps('moderator', 'End the episode, and vote');
  for (const voter of [...PLAYERS, 'moderator']) {
    const ranking = PLAYERS.filter((id) => id !== voter);
    if (pick(2)) ranking.reverse();
    if (!IS_LONG && voter !== 'bo') {
      await game.send({ type: 'vote', player: NAMES[voter] && voter, ranking });
      continue;
    }
    await as(voter, async (page, { tap, commit }) => {
      const ballot = page.getByRole('region', { name: 'Your ballot' });
      for (const id of ranking) await tap(ballot.getByRole('button', { name: NAMES[id] }));
      await commit(button(page, 'Cast my ballot'));
    });
  }
  await taps('moderator', 'Count the vote');
  await as('moderator', async (page, { tap, commit }) => {
    await tap(tabNamed(page, 'Table'));
    await tap(button(page, 'End the series'));
    await commit(button(page, 'End it for good'));
  });
  await expectState(game, { phase: 'over' });
  return game;
});
