import { bid, cardsOnOffer, COURT, draftBox, keep, pagesPrinted, playLine, square, throwDice } from './rhetoric.js';
import { connected, joinOn } from './hub.js';
import { inspect } from './inspect.js';
import { codesIn, downloaded } from './printed.js';
import { record } from './recorder.js';
import { button, expect, expectState, test } from './setup.js';

const HANDS = [
  'crown/frown rose/prose night/spite grace/lace fame/shame star/scar moon/spoon',
  'throne/groan tide/bride gold/fold feast/priest rain/chain snow/crow wine/shrine',
  'heart/dart song/gong dust/rust tomb/gloom cloak/smoke jest/quest mask/flask',
].map((hand) => hand.split(' ').map((card) => card.split('/')));

const STARTS = [
  'I lay before your Majesty my',
  'A thousand fleets could not outweigh your',
  'The winter wind itself would beg for',
  'And what is left when we have spent the',
  'Beware the man who promises you',
];

test('three players go from printed codes to the Consort, and neither a screen nor the Wi-Fi gives away a secret', async ({
  hub,
}) => {
  test.slow();
  const recording = await record(hub);
  const organiser = await hub.join('laptop', hub.organiserCode);
  await organiser.getByRole('combobox', { name: 'Game' }).selectOption('rhetoric');
  await organiser.getByLabel('Players 3 to 8').fill(COURT.map(({ name }) => name).join('\n'));
  await organiser.getByLabel('Monarch’s name').fill('Gloriosa');
  await organiser.getByLabel('Real dice').check();
  await inspect(organiser, 'new-game');
  await button(organiser, 'Make the game').click();
  await expect(button(organiser, 'Start the game')).toBeVisible();

  const game = await hub.firstGame();
  const links = codesIn(await downloaded(organiser, /^Players’ cards/), 2);
  const phones = [];
  for (const seat of ['p1', 'p2', 'p3']) {
    const { code } = await game.card(seat);
    const link = links.find((it) => it.endsWith(code));
    phones.push(await joinOn(await hub.open('phone', link)));
    await connected(phones.at(-1));
  }
  const [invitation] = codesIn(await downloaded(organiser, /^Poster/));
  await connected(await hub.open('phone', invitation));
  const [fool, monk, spy] = phones;
  const kiosk = await game.open('projector', 'kiosk');
  let heard = '';
  for (const page of [...phones, kiosk]) {
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (heard += payload)));
    await page.reload();
  }

  const lines = [];
  async function expectNoFarSide() {
    const shown =
      heard +
      recording.apiInClear() +
      JSON.stringify([await hub.api(`/games/${game.id}`), await hub.api(`/games/${game.id}/export`)]);
    const unturned = HANDS.flat().filter(([face]) => !lines.some((line) => line.endsWith(` ${face}`)));
    expect(unturned.filter(([, back]) => new RegExp(`\\b${back}\\b`).test(shown))).toEqual([]);
  }
  async function write(phone, ...claims) {
    await expectNoFarSide();
    lines.push(await playLine(phone, STARTS[lines.length % STARTS.length], ...claims));
    await expect(kiosk.getByRole('region', { name: 'The newest line' })).toContainText(lines.at(-1));
  }
  async function everybody(act) {
    for (const phone of phones) await act(phone);
  }
  const pick = (phone) => cardsOnOffer(phone).first().click();
  async function writeVerse() {
    await everybody(pick);
    await everybody(write);
    await everybody(pick);
    for (let line = 2; line <= 4; line++) await everybody(write);
  }
  /** Two idle rounds, and a majority asks to move on. */
  async function stall() {
    for (let round = 0; round < 2; round++) await everybody((phone) => throwDice(phone, 'Beseek', [5, 6]));
    for (const phone of [fool, monk]) await phone.getByRole('button', { name: 'Move things on' }).click();
  }

  await test.step('the cards are written, with a rhyme from the hub', async () => {
    await square(fool, 'Card 1').getByLabel('A word').fill('crown');
    await expect(square(fool, 'Rhymes').getByRole('button', { name: 'town' })).toBeVisible();
    await inspect(fool, 'phone-cards');
    for (const [seat, phone] of phones.entries()) {
      for (const [index, [face, back]] of HANDS[seat].entries()) {
        await square(phone, `Card ${index + 1}`)
          .getByLabel('A word')
          .fill(face);
        await square(phone, `Card ${index + 1}`)
          .getByLabel('Its rhyme')
          .fill(back);
      }
      await button(phone, 'Hand in 7 cards').click();
    }
    await expect(kiosk.getByText('Cards are in')).toHaveCount(3);
    await inspect(kiosk, 'kiosk-prologue');
    await button(organiser, 'Start the game').click();
  });

  await test.step('scene 1: bids, Caprice, an exile and a final decision', async () => {
    await button(spy, 'Put it on screen').click();
    await spy.getByRole('textbox', { name: 'What troubles' }).fill('The royal swans have declared for the enemy.');
    await button(spy, 'Save').click();
    await expect(kiosk.getByText('The royal swans').first()).toBeVisible();
    await inspect(kiosk, 'kiosk-opening');
    await inspect(fool, 'phone-pick');
    await expect(cardsOnOffer(monk)).toHaveCount(0);
    await everybody(pick);

    await draftBox(monk).fill('Proud princes plot amazingly');
    await expect(monk.getByText('It should end on')).toBeVisible();
    await expect(square(monk, 'Claims').getByRole('button', { name: /alliteration/ })).toBeVisible();
    await inspect(monk, 'phone-draft');
    await write(monk, 'pun', 'cliché');
    await write(spy);
    await write(fool);
    await everybody(pick);
    for (let line = 2; line <= 4; line++) await everybody(write);

    await expect(square(fool, 'Treason').getByRole('button')).toHaveText(['1 Low', '1 High']);
    await expect(square(monk, 'Treason').getByRole('button')).toHaveCount(0);
    await bid(fool, 'Treason', '1 Low');
    await bid(monk, 'War', '1 Low');
    await bid(spy, 'Money', '1 High');
    await bid(fool, 'Treason', '1 High');
    await bid(monk, 'Treason', '2 Low');
    await throwDice(spy, 'Beseek', [3, 4]);
    await expect(kiosk.getByText('Queen Gloriosa is capricious')).toBeVisible();
    await expect(button(spy, 'Roll again')).toHaveCount(0);
    await inspect(monk, 'phone-caprice');
    await inspect(kiosk, 'kiosk-caprice');
    await button(square(monk, 'War'), 'Forswear').click();
    await button(spy, 'Hold firm').click();
    await throwDice(spy, 'Roll again', [3, 3]);
    await bid(fool, 'Treason', '3 Low');
    await expect(button(monk, 'Beseek')).toBeVisible();
    await inspect(monk, 'phone-turn');
    await throwDice(monk, 'Beseek', [4, 4]);
    await bid(spy, 'Crime', '1 Low');
    await bid(fool, 'Treason', '3 High');
    await expect(button(monk, 'Final decision')).toHaveCount(0);
    await bid(monk, 'Treason', '4 High');
    await expect(kiosk.getByText('In exile', { exact: true })).toBeVisible();
    await inspect(kiosk, 'kiosk-debate');

    await pick(fool);
    lines.push(await playLine(fool, 'In exile I am dreaming of the'));
    await throwDice(spy, 'Final decision', [4, 4]);
    await button(spy, 'Take Artifice').click();
    await expectState(game, { scene: 2, setter: 'p1', players: { p1: { low: 1, high: 1 }, p3: { artifice: 1 } } });
  });

  await test.step('scenes 2 and 3: the table stalls, and moves itself on', async () => {
    for (const phone of [monk, spy]) await pick(phone);
    for (const phone of [monk, spy]) await write(phone);
    await everybody(pick);
    for (let line = 2; line <= 4; line++) await everybody(write);
    for (const scene of [2, 3]) {
      if (scene === 3) await writeVerse();
      await stall();
      await bid(fool, 'War', '1 Low');
      await throwDice(monk, 'Final decision', [2, 4]);
      await button(fool, 'Take Nature').click();
    }
  });

  await test.step('the endgame', async () => {
    await everybody(pick);
    await everybody(write);
    await everybody(write);
    await stall();
    await expect(square(fool, 'War').getByRole('button')).toHaveCount(4);
    await inspect(fool, 'phone-endgame');
    await bid(fool, 'War', '2 Low');
    await bid(monk, 'Money', '2 High');
    await throwDice(spy, 'Final decision', [1, 1]);
    for (const phone of [fool, monk]) await button(phone, 'Hold firm').click();
    await throwDice(spy, 'Roll again', [4, 4]);
    await throwDice(fool, 'Final decision', [1, 5]);
  });

  await expect(kiosk.getByRole('list', { name: 'Fates' }).getByRole('listitem')).toHaveText([
    /Feather the Fool\s+Consort to Queen Gloriosa/,
    /Lady Inkhorn\s+Grew old in her favour/,
    /Friar Thimble\s+Executed for treason/,
  ]);
  await inspect(kiosk, 'kiosk-finale');
  await inspect(fool, 'phone-finale');
  expect(HANDS.flat(2).filter((word) => !lines.some((line) => line.endsWith(` ${word}`)))).toEqual([]);

  await test.step('the recording has what the spectators saw, and nothing that gives a role', async () => {
    const stored = await Promise.all([organiser, ...phones].map((page) => page.evaluate(() => ({ ...localStorage }))));
    const tokens = stored.flatMap(({ passes, device }) => [JSON.parse(passes)[0].token, JSON.parse(device)]);
    const codes = [hub.organiserCode, ...links.map((link) => link.split('#')[1])];
    const all = recording.all();
    expect([...tokens, ...codes, 'Bearer '].filter((secret) => recording.apiInClear().includes(secret))).toEqual([]);
    expect([...tokens, ...codes].filter((secret) => all.includes(secret))).toEqual([]);
    expect([lines.at(-1), '"show":false'].filter((words) => !recording.apiInClear().includes(words))).toEqual([]);
    expect(recording.encrypted()).toBeGreaterThan(4);
  });

  const sonnet = (await game.state()).players.p1.poem.map(({ text }) => text);
  const reader = await keep(hub, fool);
  await expect(reader.locator('article p')).toHaveText(sonnet);
  expect(sonnet).toHaveLength(14);
  await inspect(reader, 'keepsake');
  expect(await reader.content()).not.toContain(hub.origin);
  expect(await pagesPrinted(reader)).toBe(1);
});
