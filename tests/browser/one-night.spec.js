import { FRONTIER, PASS, ROWS } from './one-night.js';
import { caughtUp, connected, territory } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, quick, test } from './setup.js';
import { weighSpectatorPage } from './weigh.js';

const panel = (page, name) => page.getByRole('region', { name });
const cards = (page) => page.getByRole('group', { name: 'Your cards' }).getByRole('button');
const seqOf = async (game) => (await game.hub.api(`/games/${game.id}`)).seq;

/** Waits until the hub has the tap, and the screen shows it. */
async function act(game, target) {
  const before = await seqOf(game);
  await caughtUp(target.page(), before);
  await target.click();
  await caughtUp(target.page(), before + 1);
}

/** Declines every question that is put to one of these screens. */
async function settle(game, pages) {
  for (let { question } = await game.state(); pages[question?.side]; { question } = await game.state())
    await act(game, button(pages[question.side], PASS));
}

/** Lets the hub play North, and declines each question that it puts to South meanwhile. */
async function awaitSouthsTurn(game, page, round) {
  const awaitedIn = ({ question, turn }) => (question ?? turn)?.side;
  for (;;) {
    await expect.poll(async () => awaitedIn(await game.state())).toBe('south');
    const { question, turn } = await game.state();
    if (!question) return expect(turn.round).toBe(round);
    await act(game, button(page, PASS));
  }
}

async function endTurn(game, page) {
  const { turn } = await game.state();
  if (turn.phase !== 'recruit') return act(game, button(page, 'End turn'));
  await button(page, 'End turn').click();
  await expect(page.getByRole('note')).toContainText(`${turn.points} unspent recruitment points`);
  await act(game, button(page, 'End it anyway'));
}

/** Plays the first card that can be, for its first effect. */
async function playCard(game, page) {
  await expect(button(page, 'End turn')).toBeVisible();
  const card = page.getByRole('button', { name: /playable$/ }).first();
  if ((await card.count()) === 0) return false;
  await card.click();
  await inspect(page, 'card');
  const before = await seqOf(game);
  await page.locator('footer button').first().click();
  const confirm = button(page, /^Play the /);
  await expect.poll(async () => (await seqOf(game)) > before || confirm.isVisible()).toBe(true);
  if (await confirm.isVisible()) {
    if (await confirm.isDisabled())
      await button(page, /can be chosen$/)
        .first()
        .click();
    await inspect(page, 'aim');
    await act(game, confirm);
  }
  return true;
}

test('two devices play from building pieces to a win, and the replay shows the secrets', async ({ hub }) => {
  const game = await hub.create(FRONTIER, 'The Long Night', 'one-night');
  const pages = { south: await game.join('phone', 'south'), north: await game.join('tablet', 'north') };
  const { south, north } = pages;

  await test.step('pieces are built and placed', async () => {
    await button(south, 'Start the game').click();
    await button(south, /^Core 1:/).click();
    await button(south, 'Philosopher').click();
    await inspect(south, 'workshop');
    await button(south, 'Build them').click();
    await expect(south.getByText('Waiting for Count Nocturne.')).toBeVisible();
    await button(north, 'Surprise me').click();
    await button(north, 'Build them').click();
    await button(south, 'Major piece 1, in E').click();
    await territory(south, 'G').click();
    await expect(button(south, 'Major piece 1, in G')).toBeVisible();
    await inspect(south, 'placing');
    for (const page of [south, north]) await act(game, button(page, 'Place them'));
    await settle(game, pages);
  });

  await test.step('each player’s own homes are nearest', async () => {
    const depth = async (page, label) => (await territory(page, label).boundingBox()).y;
    expect(await depth(south, 'F')).toBeGreaterThan(await depth(south, 'B'));
    expect(await depth(north, 'B')).toBeGreaterThan(await depth(north, 'F'));
  });

  const first = (await game.state()).turn.side;
  const second = first === 'south' ? 'north' : 'south';
  const [leader, follower] = [pages[first], pages[second]];
  const [own, theirs] = [ROWS[first], ROWS[second]];

  await test.step('a recruit is taken back, and its cores are known only to its owner', async () => {
    await territory(leader, own[1]).click();
    await inspect(leader, 'recruit');
    await button(leader, /^3 grunts/).click();
    await expect(territory(leader, own[1])).toHaveAccessibleName(/4 grunts/);
    await leader.reload();
    await expect(leader.getByRole('group', { name: 'Your latest move' })).toContainText('recruits 3 grunts');
    await inspect(leader, 'take-back');
    await button(leader, 'Take back').click();
    await expectState(game, { turn: { points: 3 } });
    await territory(leader, own[1]).click();
    await button(leader, /^Grunt/).click();
    await expect(territory(leader, own[1])).toHaveAccessibleName(/2 grunts/);
    await territory(leader, own[0]).click();
    await button(leader, /^Minor piece/).click();
    await button(leader, 'Defender').click();
    await act(game, button(leader, 'Recruit it'));
    await expect(territory(leader, own[0])).toHaveAccessibleName(/hiding defender/);
    await expect(territory(follower, own[0])).toHaveAccessibleName(/2 soldier drones/);
  });

  const kiosk = await game.open('projector', 'kiosk');
  await test.step('a combat shows its sum first, and the loser chooses who falls', async () => {
    await territory(leader, theirs[1]).click();
    await expect(leader.getByRole('group', { name: 'The sum' })).toContainText(
      /Attack 7.*Defence 6.*would owe 2 in casualties/s,
    );
    await inspect(leader, 'attack');
    expect(await game.commands()).not.toContain('attack');
    await button(leader, 'Attack').click();
    await expect(kiosk.getByRole('group', { name: 'The sum' }).first()).toContainText('owes 2 in casualties');
    await expect(button(follower, 'Lose these')).toBeEnabled();
    await inspect(follower, 'losses');
    await follower.getByRole('group', { name: 'Units' }).getByRole('button', { pressed: true }).click();
    await expect(button(follower, 'Lose these')).toBeDisabled();
    await button(follower, /^soldier drone in/).click();
    await act(game, button(follower, 'Lose these'));
    await settle(game, pages);
    await expect(territory(leader, theirs[1])).toHaveAccessibleName(/soldier queen, grunt$/);
  });

  await test.step('a move takes two taps', async () => {
    await territory(leader, own[3]).click();
    await inspect(leader, 'move');
    await act(game, button(leader, 'Send the weakest'));
    await expect(territory(follower, own[3])).toHaveAccessibleName(/grunt/);
    await endTurn(game, leader);
  });

  await test.step('a card is stashed, and the others see its back', async () => {
    await expect(button(follower, 'End turn')).toBeVisible();
    await cards(follower).first().click();
    await button(follower, 'Stash it').click();
    await territory(follower, theirs[0]).click();
    await inspect(follower, 'stash');
    await act(game, button(follower, 'Lay it face down'));
    await expect(cards(follower).last()).toHaveAccessibleName(/Stashed/);
    await expect(leader.getByText('They hold 5, with 1 stashed')).toBeVisible();
    await expect(kiosk.getByRole('img', { name: 'A card, face down', includeHidden: true })).toHaveCount(7 + 5 + 1);
    await endTurn(game, follower);
  });

  await test.step('a card waits for the opponent’s answer, whatever they hold', async () => {
    while (!(await playCard(game, leader))) for (const page of [leader, follower]) await endTurn(game, page);
    await expect(panel(follower, 'Cancel that card?')).toBeVisible();
    await expect(leader.getByText(/may answer that card$/)).toBeVisible();
    await inspect(follower, 'question');
    await settle(game, pages);
    for (let state = await game.state(); !state.ending; state = await game.state())
      await endTurn(game, pages[state.turn.side]);
  });

  await expect(panel(leader, 'Victory')).toBeVisible();
  await expect(panel(follower, 'Defeat')).toBeVisible();
  await expect(kiosk.getByText(/wins on the count$/)).toBeVisible();
  await inspect(south, 'ending');
  const rows = await hub.api(`/games/${game.id}/log`);
  expect(rows.filter(({ text }) => !/^[A-Z].* .*\.$/.test(text) || text.endsWith(' acts.'))).toEqual([]);
  expect(rows.find(({ undone }) => undone).text).toMatch(/recruits 3 grunts/);

  const watch = await game.open('phone', 'watch');
  // North's surprise may begin with the same piece as south's choice.
  const made = watch.getByRole('img', { name: /^soldier queen \(hiding/ });
  await expect(made).toHaveCount(2);
  await expect(made.first()).toHaveAccessibleName(/^soldier queen \(hiding philosopher then attacker\)/);
  await expect(watch.getByRole('img', { name: 'A card, face down' })).toHaveCount(0);
  await inspect(watch, 'watch');

  const { seq } = (await hub.api(`/games/${game.id}/log`)).find(({ command }) => command === 'stash');
  await kiosk.goto(`${hub.origin}/replay/${game.id}#${seq}`);
  await expect(kiosk.getByText(/Round 1 of 4/).first()).toBeVisible();
  await expect(kiosk.getByRole('img', { name: / of (Hearts|Spades|Clubs|Diamonds)$|^joker$/ })).toHaveCount(7 + 5 + 1);
  await inspect(kiosk, 'replay');
});

test(
  'one player faces the hub, while the officials and a light spectator page see no secret',
  quick('one-night'),
  async ({ hub }) => {
    const organiser = await hub.join('laptop', hub.organiserCode);
    await organiser.getByRole('combobox', { name: 'Game' }).selectOption('one-night');
    await organiser.getByLabel('South’s name').fill('Madam Vesper');
    await organiser.getByLabel('Play against the hub').check();
    await expect(organiser.getByRole('img', { name: 'The map' })).toBeVisible();
    await inspect(organiser, 'new-game');
    await button(organiser, 'Make the game').click();
    await button(organiser, 'Start the game').click();

    const game = await hub.firstGame();
    const phone = await game.join('phone', 'p1');
    for (const name of ['Build them', 'Place them']) await button(phone, name).click();
    await awaitSouthsTurn(game, phone, 1);
    // The hub may have played first, so each province is one that is lit.
    await button(phone, /can recruit here$/)
      .last()
      .click();
    await act(game, button(phone, /^3 grunts/));
    const empty = button(phone, /can move here$/).first();
    const [label] = (await empty.getAttribute('aria-label')).split(':');
    await empty.click();
    await act(game, button(phone, /^Send \d/));
    await expect(territory(phone, label)).toHaveAccessibleName(/Madam Vesper/);
    await expect(button(phone, 'End turn')).toBeVisible();
    await territory(phone, label).click();
    await button(phone, 'Free move from here').click();
    await button(phone, /can move here$/)
      .last()
      .click();
    await act(game, button(phone, /^Send \d/));
    await endTurn(game, phone);
    await awaitSouthsTurn(game, phone, 2);
    expect((await game.state()).north.provinces.length).toBeGreaterThan(3);
    await inspect(phone, 'turn');

    const page = await weighSpectatorPage(game, 'one-night');

    for (const screen of ['kiosk', 'overlay', 'commentary', 'console']) {
      await organiser.goto(`${hub.origin}/${screen}/${game.id}`);
      await connected(organiser);
      await expect(organiser.getByText(/Round 2 of 20/).first()).toBeVisible();
      await expect(organiser.getByRole('img', { name: / of (Hearts|Spades|Clubs|Diamonds)$/ })).toHaveCount(0);
      await expect(button(organiser, /hiding/)).toHaveCount(0);
      await inspect(organiser, screen);
    }
    await page.goto(`${hub.origin}/rules/one-night`);
    await expect(page.getByRole('heading', { name: 'Table II: the cards' })).toBeVisible();
    await expect(page.getByText('Your green defender pieces here get +1')).toBeVisible();
    await inspect(page, 'rules');

    await button(phone, 'The table').click();
    await inspect(phone, 'table');
    await button(phone, 'Concede').click();
    await button(phone, 'I concede').click();
    await expect(organiser.getByText(/wins by concession$/)).toBeVisible();
    await expect(button(organiser, /hiding/).first()).toBeVisible();
  },
);
