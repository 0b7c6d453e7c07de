/** Entering the floor with one thumb. */
import { count, draw, middleOf, stroke, touch, type } from './finger.js';
import { connected, territory } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, grid, held, place, quick, started, test } from './setup.js';

const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const holders = (hub) => started(hub, grid({ tracking: 'holders' }));
const claim = (player, [territory, ...onward]) => ({ type: 'claim', player, territory, onward });
const latest = (page) => page.getByRole('group', { name: 'Your latest entry' });

async function taps(page, labels) {
  for (const label of labels) await territory(page, label).tap();
}

/** Whether a finger on its middle would land on it. */
const isInReach = (target) =>
  target.evaluate((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test(
  'a stroke takes all that it crosses, another is a battle, and Undo takes back one’s own',
  quick('mornington'),
  async ({ hub }) => {
    const game = await holders(hub);
    const clerk = await game.join('phone', 'clerk');
    await draw(clerk, 'AEFGFJ');
    await expect(clerk.getByText('Red takes E, F and J')).toBeVisible();
    await inspect(clerk, 'stroke');
    await touch(clerk, 'touchEnd');
    await expectState(game, held({ e: 'red', f: 'red', j: 'red', g: null }));
    await game.send(claim('gold', 'cg'));
    await expect(territory(clerk, 'G')).toHaveAccessibleName(/Gold/);
    await stroke(clerk, 'GF');
    await expectState(game, held({ f: null, g: 'gold' }));
    await game.send(claim('blue', 'h'));
    await expect(latest(clerk)).toContainText('Gold beats Red in F.');

    await button(clerk, 'Add that battle’s forces').tap();
    await count(clerk, 'The attacker’s cavalry', 12);
    await inspect(clerk, 'forces');
    await button(clerk, 'Add them to the record').tap();
    await expect(latest(clerk)).toContainText('Gold had 1 infantry and 12 cavalry');
    await clerk.reload();
    for (const next of ['Gold beats Red', 'Red takes E', 'What you enter']) {
      await button(clerk, 'Undo yours').tap();
      await expect(latest(clerk)).toContainText(next);
    }
    await expectState(game, held({ e: null, f: null, j: null, g: 'gold', h: 'blue' }));
  },
);

test(
  'a stray tap enters nothing, a battle is from where it was said to be, and an answer is recorded',
  quick('mornington'),
  async ({ hub }) => {
    const game = await holders(hub);
    await game.send(claim('red', 'ef'), claim('gold', 'cb'), claim('blue', 'k'));
    const clerk = await game.join(SMALL, 'clerk');
    await taps(clerk, 'EKEH');
    await expect(clerk.getByText('Whose is H?')).toBeVisible();
    await inspect(clerk, 'whose');
    expect(await game.commands()).toHaveLength(4);
    await button(clerk, 'Blue').tap();
    await expectState(game, held({ h: 'blue', k: 'blue' }));

    await taps(clerk, 'EB');
    await expect(button(clerk, 'Whose is B?')).toBeVisible();
    await taps(clerk, 'BFB');
    await inspect(clerk, 'who-won');
    await button(clerk, 'Gold won').tap();
    await expectState(game, held({ a: 'red', b: 'gold', f: null }));

    await taps(clerk, 'K');
    await button(clerk, 'Whose is K?').tap();
    await button(clerk, 'Red').tap();
    await expectState(game, held({ k: 'red' }));
    await stroke(clerk, 'HG');
    await button(clerk, 'And left H empty').tap();
    await expectState(game, held({ g: 'blue', h: null }));
  },
);

test(
  'a purchase moves nothing, counts take a digit each, and the bar fits a small phone on a plant',
  quick('mornington'),
  async ({ hub }) => {
    const game = await started(hub);
    await game.send(place('red', 'j', { infantry: 6, cavalry: 4, artillery: 3 }));
    const clerk = await game.join(SMALL, 'clerk');
    await taps(clerk, 'J');
    for (const name of ['Count', 'Trade', 'Terrain', 'Plant', /^Buy artillery/])
      expect(await isInReach(button(clerk, name)), String(name)).toBe(true);
    await inspect(clerk, 'plant');
    await button(clerk, /^Buy infantry/).tap();
    await taps(clerk, 'K');
    await expect(clerk.getByText('Whose is K?')).toBeVisible();

    await stroke(clerk, 'JF');
    await expect(clerk.getByRole('group', { name: 'J to F took' })).toBeVisible();
    await type(clerk, '221');
    await expectState(game, {
      territories: { k: { holder: null }, f: { units: { infantry: 2, cavalry: 2, artillery: 1 } } },
    });
    await inspect(clerk, 'pad');
    for (const [share, infantry, cavalry, artillery] of [
      ['One', 1, 0, 0],
      ['Half', 4, 2, 1],
      ['All', 7, 4, 3],
    ]) {
      await button(clerk, share).tap();
      await expectState(game, { territories: { f: { units: { infantry, cavalry, artillery } } } });
    }
  },
);

test('no sheet about the floor hides the map, or stands in the way of the next entry', async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('blue', 'b', { infantry: 2 }), place('red', 'j', { infantry: 3 }));
  for (const size of [SMALL, 'phone']) {
    const { code } = await hub.api('/passes', { role: 'clerk', game: game.id });
    const clerk = await hub.join(size, code);
    for (const opener of ['Count', 'Trade', 'Terrain', 'Plant', 'battle']) {
      if (opener === 'battle') await stroke(clerk, 'AB');
      else await taps(clerk, 'J').then(() => button(clerk, opener).tap());
      await expect(clerk.getByRole('dialog')).toBeVisible();
      await inspect(clerk, `${opener}-${clerk.viewportSize().width}`);
      for (const label of 'ADIL')
        expect(await isInReach(territory(clerk, label)), `${label} with ${opener}`).toBe(true);
      expect(await isInReach(latest(clerk))).toBe(true);
    }
    await stroke(clerk, 'LK');
    await expectState(game, held({ k: 'blue' }));
    await button(clerk, 'Undo yours').tap();
    await expectState(game, held({ k: null }));
  }
});

test('with 16 players on a small phone, whatever is followed is a finger wide', async ({ hub }) => {
  const players = Array.from({ length: 16 }, (_, seat) => ({ name: `Player ${seat + 1}` }));
  const game = await started(hub, { players, floor: { seed: 1 }, options: { tracking: 'holders' } });
  const { floor, players: seats } = await game.state();
  const [home, other] = [seats.p7.home, seats.p15.home].map(
    (at) => floor.territories.find(({ id }) => id === at).label,
  );
  const width = async (page) => {
    const boxes = await page
      .locator('polygon[role=button]')
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    return Math.min(...boxes.flatMap(({ width, height }) => [width, height]));
  };
  const [clerk, phone] = [await game.join(SMALL, 'clerk'), await game.join(SMALL, 'p7')];
  await inspect(clerk, 'whole');
  await button(clerk, 'Choose what to follow').tap();
  await button(clerk, 'Player 7').tap();
  await inspect(clerk, 'choosing');
  await button(clerk, 'Done').tap();
  await clerk.reload();
  await connected(clerk);
  for (const [name, page] of Object.entries({ clerk, phone })) {
    await inspect(page, `close-${name}`);
    expect(await width(page)).toBeGreaterThanOrEqual(44);
    expect([await isInReach(territory(page, home)), await isInReach(territory(page, other))]).toEqual([true, false]);
  }

  await button(clerk, 'Choose what to follow').tap();
  await territory(clerk, other).tap();
  await expect.poll(() => width(clerk)).toBeGreaterThanOrEqual(44);
  const at = await middleOf(clerk, other);
  const fingers = (by) => [-12, 12].map((aside, id) => ({ x: at.x + aside, y: at.y + by, id }));
  const way = at.y > 250 ? -40 : 40;
  await touch(clerk, 'touchStart', ...fingers(0));
  for (const share of [0.5, 1]) await touch(clerk, 'touchMove', ...fingers(way * share));
  await touch(clerk, 'touchEnd');
  await button(clerk, /^Look/).first().tap();
  expect(await middleOf(clerk, other)).not.toEqual(at);
  expect(await game.commands()).toEqual(['start']);
});

test(
  'a spectator becomes a scribe, enters one player’s moves, and is relieved',
  quick('mornington'),
  async ({ hub }) => {
    const game = await holders(hub);
    await game.send(claim('gold', 'c'));
    const [clerk, phone] = [await game.join('phone', 'clerk'), await game.open('phone', 'crowd')];
    await button(phone, 'Take part').tap();
    await button(phone, 'Offer to help').tap();
    await button(clerk, 'Crew').tap();
    await button(clerk, 'Give Red').tap();
    await expect(phone.getByText('You are called up.')).toBeVisible();
    await inspect(phone, 'called-up');
    await phone.getByRole('link', { name: 'Open the map' }).tap();
    await button(phone, 'Join on this device').tap();
    await phone.waitForURL('**/scribe/*');
    await connected(phone);
    await stroke(phone, 'LK');
    await stroke(phone, 'AB');
    await expect(latest(phone)).toContainText('Red takes B.');
    await expect(clerk.getByRole('region', { name: 'Scribes' })).toContainText('entering');
    await inspect(clerk, 'crew');

    await stroke(phone, 'BC');
    await expect(phone.getByText('The battle for C is with the officials.')).toBeVisible();
    await inspect(phone, 'scribe');
    await button(clerk, 'Moves').tap();
    await button(clerk, 'Confirm').tap();
    await expectState(game, held({ b: 'red', c: null, k: null }));
    await button(clerk, /^Crew/).tap();
    await button(clerk, 'Relieve the scribe of Red').tap();
    await expect(phone.getByRole('heading')).toHaveText('This screen takes a code');
  },
);

test('a drill plays on the big screen, scores the clerk, and is gone', async ({ hub }) => {
  const game = await hub.create(grid({ tracking: 'holders' }));
  const [clerk, screen] = [await game.join('phone', 'clerk'), await hub.open('projector', '/screen')];
  await button(clerk, 'Crew').tap();
  await button(clerk, 'Take a drill').tap();
  await button(clerk, '20 seconds').tap();
  await inspect(clerk, 'before');
  const bots = screen.frameLocator('iframe');
  await expect(bots.getByText('Tap Begin on the phone')).toBeVisible();
  await button(clerk, 'Begin').tap();
  const first = bots.getByRole('listitem').filter({ hasText: 'takes' }).last();
  const [, to, from] = (await first.innerText()).match(/\((\w+)\) from (\w+)/);
  await stroke(clerk, [from, to]);
  await inspect(screen, 'bots');
  await inspect(clerk, 'during');
  for (const page of [clerk, bots])
    await expect(page.getByLabel('The score')).toContainText(/1 of \d moves entered in full, and 0 wrong/);
  await inspect(clerk, 'score');
  await inspect(screen, 'big-score');
  await button(clerk, 'Leave').tap();
  await clerk.waitForURL(`**/clerk/${game.id}`);
  await expect(bots.getByRole('heading', { name: 'The Test Match' })).toBeVisible();
  expect([(await hub.api('/games')).games.length, await game.commands()]).toEqual([1, []]);
});
