import { group, tab } from './lakkar.js';
import { inspect } from './inspect.js';
import { button, expect, quick, test } from './setup.js';

const NAMES = [
  'Clementine Featherstonehaugh',
  'Bartholomew',
  'Ikthessa of Ossuk',
  'Sabeth Oum',
  'Maximiliana',
  'Harl Dekker',
  'Wolfeschlegel',
  'Di',
];

/** Buttons that a thumb would miss, labels that spill out of them, and words that are split between lines. */
function misfits() {
  const found = [];
  for (const it of document.querySelectorAll('main button, header button, .button')) {
    const { width, height } = it.getBoundingClientRect();
    if (width === 0) continue;
    if (Math.min(width, height) < 43) found.push(`small: ${it.textContent}`);
    if (it.scrollWidth > it.clientWidth + 1 && !it.closest('.map')) found.push(`spills: ${it.textContent}`);
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(`split: ${word}`);
    }
  }
  return found;
}

test('eight players with long names fit a 320 px phone and a 1024×600 screen', quick('lakkar'), async ({ hub }) => {
  const ids = NAMES.map((_, seat) => `p${seat + 1}`);
  const game = await hub.create({ players: NAMES.map((name) => ({ name })) }, 'The Long Table', 'lakkar');
  await hub.api(`/games/${game.id}/privacy`, { private: false }, 'PUT');
  await game.send({ type: 'start', theme: 'Wheels Within Wheels' }, { type: 'correct', player: 'p2', bennies: 1 });
  const wide = { viewport: { width: 1024, height: 600 }, hasTouch: true };
  const phone = await game.join({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true }, 'p2');
  const screens = { phone, tablet: await game.join(wide, 'adjudicator'), kiosk: await game.open(wide, 'kiosk') };

  async function check(moment, sign, pages = screens) {
    for (const [name, page] of Object.entries(pages)) {
      await expect(page.getByText(sign).first()).toBeAttached();
      await inspect(page, `${name}-${moment}`);
      expect.soft(await page.evaluate(misfits), `${name}-${moment}`).toEqual([]);
    }
  }

  await game.send(
    { type: 'call', mode: 'procedural', cast: ids, place: 'The Ministry of Arrears', overrule: true },
    { type: 'oppose', difficulty: 'red' },
    ...ids.slice(2).map((player) => ({ type: 'spend', player, token: 'green' })),
  );
  await check('procedure', 'Di draws');
  await tab(phone, 'Cell');
  await button(group(phone, 'Relationship map'), NAMES[0]).click();
  await check('map', 'played by', { phone });
  await tab(phone, 'Now');

  await game.send({ type: 'end-scene' }, { type: 'open-vote' });
  await check('vote', 'Who played', { phone });
  const ballot = (player) => ({ type: 'vote', player, ranking: ids.filter((id) => id !== player) });
  await game.send(...ids.slice(1).map(ballot), { type: 'count', overrule: true });
  await check('count', 'The bennies go to');
});
