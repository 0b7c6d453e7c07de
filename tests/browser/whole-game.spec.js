import { connected, Game, territory } from './hub.js';
import { scan } from './scan.js';
import { button, expect, expectState, test } from './setup.js';

/** The next territory on a shortest way across the floor. */
function stepTowards({ borders }, from, goal) {
  const reached = [goal];
  for (const here of reached) {
    const next = borders.filter((ends) => ends.includes(here)).flat();
    if (next.includes(from)) return here;
    reached.push(...next.filter((id) => !reached.includes(id)));
  }
}

test('a game is set up, played and won through the organiser’s page, the console, two phones and a button', async ({
  hub,
}) => {
  const organiser = await hub.join('laptop', hub.organiserCode);
  await organiser.getByLabel('Players 2 to 16').fill('Empress Clementine\nBaron Russet');
  await organiser.getByLabel('Seed').fill('7');
  await organiser.getByLabel('Every fruit').check();
  await organiser.getByLabel('Seconds to veto').fill('300');
  await organiser.getByText('Starting fruit').click();
  const prize = organiser.getByRole('group', { name: 'Prize for Empress Clementine' });
  await button(prize, 'More: infantry').click({ clickCount: 5 });
  await button(organiser, 'Make the game').click();
  await organiser.waitForURL(/#\w{4}$/);
  const game = new Game(hub, new URL(organiser.url()).hash.slice(1));

  async function handOut(name, size) {
    await organiser.getByRole('button', { name: new RegExp(`^${name} .*not used yet`) }).click();
    const link = await scan(organiser.getByRole('img', { name: /^QR code/ }));
    await button(organiser, 'Close').click();
    const page = await hub.join(size, new URL(link).hash.slice(1));
    await connected(page);
    return page;
  }
  const adjudicator = await handOut('Adjudicator', 'tablet');
  const empress = await handOut('Empress Clementine', 'phone');
  const baron = await handOut('Baron Russet', 'phone');
  await button(adjudicator, 'Start').tap();

  const kiosk = await game.open('projector', 'kiosk');
  await expect.poll(() => scan(kiosk)).toBe(`${hub.origin}/watch/${game.id}`);
  const spectator = await hub.open('phone', await scan(kiosk));
  await connected(spectator);

  await test.step('a bouncing button vetoes a spoken rule', async () => {
    const bench = await organiser.context().newPage();
    await bench.goto(`${hub.secureOrigin}/bench`);
    await button(adjudicator, 'Propose: Empress Clementine').tap();
    await expect(kiosk.getByRole('timer')).toHaveAccessibleName(/seconds to veto$/);
    const edges = bench.waitForRequest('**/api/bench');
    const takeover = expect(kiosk.getByText('Veto!', { exact: true })).toBeVisible();
    await button(bench, 'Button 2').click({ delay: 80 });
    expect((await edges).postDataJSON().edges).toHaveLength(21);
    await takeover;
    await expect(spectator.getByRole('listitem').filter({ hasText: 'Baron Russet vetoes rule 1.' })).toBeVisible();
    await expect(spectator.getByText('1 pepper left')).toBeVisible();
    expect(await game.commands()).toEqual(['start', 'propose', 'release', 'press']);
    await bench.close();
  });

  await test.step('a rule from a phone is adopted with its effect', async () => {
    await button(empress, 'Book').tap();
    await button(empress, 'Write a rule, then propose it').tap();
    await empress.getByLabel('What it says').fill('Fortune favours the bold.');
    await button(empress, 'Give it an effect').tap();
    await button(empress, '+2 in battle for the attacker.').tap();
    await button(empress, 'Propose it').tap();
    await button(adjudicator, 'Adopt').tap();
    await expect(spectator.getByText('Fortune favours the bold. +2 in battle for the attacker.')).toBeVisible();
  });

  const { floor, players } = await game.state();
  const label = (id) => id.toUpperCase();
  const [home, goal] = [players.p1.home, players.p2.home];
  let army = home;

  await test.step('the Baron gives away his grapes, and the Empress buys and marches', async () => {
    await button(baron, 'Trade').tap();
    await button(baron, 'Empress Clementine').tap();
    await button(baron, '5').tap();
    await button(baron, 'Hand it over').tap();
    await territory(empress, label(home)).tap();
    await button(empress, 'Buy artillery for 5 grapes').tap();
    await expect(territory(empress, label(home))).toHaveAccessibleName(/21 units/);
    for (let next; (next = stepTowards(floor, army, goal)) !== goal; army = next) {
      await territory(empress, label(army)).tap();
      await expect(territory(empress, label(next))).toHaveAccessibleName(/can move here/);
      await territory(empress, label(next)).tap();
      await expect(territory(baron, label(next))).toHaveAccessibleName(/Empress Clementine/);
      await expect(territory(empress, label(next))).toHaveAccessibleName(/Empress Clementine/);
    }
  });

  await test.step('the Adjudicator sees the sum, confirms the battle and proclaims the victory', async () => {
    await territory(empress, label(army)).tap();
    await territory(empress, label(goal)).tap();
    await button(empress, 'Declare battle').tap();
    await button(adjudicator, 'See the sum').tap();
    await expect(adjudicator.getByRole('dialog')).toContainText('Combined arms, 4 sets');
    await expect(adjudicator.getByRole('dialog')).toContainText('Empress Clementine wins');
    await button(adjudicator, 'Confirm the battle').tap();
    await expectState(game, { status: 'finished', winners: ['p1'], proclaimed: false });
    await expect(baron.getByText('Wait for the Adjudicator’s word.')).toBeVisible();
    await expect(kiosk.getByText('Victory', { exact: true })).toBeHidden();
    await button(adjudicator, 'Proclaim it').tap();
    await expect(kiosk.getByRole('alert').first()).toContainText('Victory Empress Clementine wins');
    await expect(spectator.locator('header')).toContainText('Empress Clementine wins');
    expect(await scan(kiosk)).toBe(spectator.url());
  });
});
