/** Two people at the commentary desk, and a desk with much on it. */
import { doubleTap } from './double-tap.js';
import { expectFits } from './fits.js';
import { connected, sizes } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, place, started, test } from './setup.js';
import { sendAsFan } from './crowd.js';

const NARROW = { ...sizes.phone, viewport: { width: 320, height: 700 } };

const list = (desk, name) => desk.getByRole('list', { name, exact: true });
const row = (desk, text) =>
  desk
    .getByRole('listitem')
    .filter({ hasText: text })
    .filter({ has: desk.getByRole('button') });
const topOf = (target) => target.evaluate((element) => Math.round(element.getBoundingClientRect().top + scrollY));

/** The whole crowd may send only so much in a second. */
const offer = (game, fan, kind, text) =>
  expect(() => sendAsFan(game, fan, { type: 'offer', gift: { kind, text } })).toPass();

test('a moderator’s tap decides the item that they saw, once, and nothing moves under their finger', async ({
  hub,
}) => {
  const game = await started(hub);
  for (const [fan, text] of ['Rude?', 'Kind?', 'Unread?', 'Dull?', 'Last?'].entries())
    await offer(game, fan, 'question', text);
  const [desk, other] = [
    await game.join(NARROW, 'commentator'),
    await hub.join('laptop', (await game.card('adjudicator')).code),
  ];
  await other.goto(`${hub.secureOrigin}/commentary/${game.id}`);
  for (const page of [desk, other]) await button(page, /^The crowd/).click();
  const lastPlace = await topOf(row(desk, 'Last?'));

  await desk.route('**/desk?*', (route) => route.abort());
  await button(row(other, 'Rude?'), 'Decline').click();
  await expect(button(other, 'The crowd 4')).toBeVisible();
  await button(row(desk, 'Rude?'), 'Put it on air').tap();
  await expect(desk.getByText('That has been declined since you saw it')).toBeVisible();
  await desk.unroute('**/desk?*');
  await expect(desk.getByText('Somebody else has dealt with this.')).toBeVisible();

  await doubleTap(button(row(desk, 'Kind?'), 'Put it on air'), () => desk.getByText('✓ On air').waitFor());
  await doubleTap(button(row(desk, 'Dull?'), 'Decline'), () => desk.getByText('Deleted').waitFor());
  await offer(game, 9, 'name', 'Lady Loquat');
  await expect(row(desk, 'Lady Loquat')).toBeVisible();
  expect(await topOf(row(desk, 'Last?'))).toBe(lastPlace);
  await expect(button(desk, 'The crowd 3')).toBeVisible();
  expect((await game.state()).comments).toEqual([expect.stringContaining('Kind?')]);
  await inspect(desk, 'tray');
  await expectFits(desk, 'tray');
  await button(desk, 'Tidy').tap();
  await expect(list(desk, 'Waiting for approval').getByRole('listitem')).toHaveCount(3);

  await button(desk, 'Points').tap();
  const first = list(desk, 'Talking points').getByRole('listitem').first();
  const before = await first.textContent();
  await game.send(place('blue', 'b', { infantry: 2 }), { type: 'battle', player: 'red', from: 'a', to: 'b' });
  await expect(button(desk, /^\d new/)).toBeVisible();
  await expect(first).toHaveText(before);
  await inspect(desk, 'arrivals');
  await button(desk, /^\d new/).tap();
  await button(row(desk, 'First blood: Red'), 'Reword it').tap();
  await desk.getByLabel('Enter posts it').fill('Blood, at last.');
  await button(desk, 'Post').tap();
  await button(other, 'Points').click();
  await expect(row(other, 'First blood: Red')).toContainText('✓ Used');
  await inspect(other, 'used');
});

test('what a commentator types outlasts an edit, a reload, and somebody else’s edit', async ({ hub }) => {
  const game = await started(hub);
  const { seq } = await hub.api(`/games/${game.id}/commands`, { type: 'comment', text: 'Tea at for.' });
  const desk = await game.join('laptop', 'commentator');
  const [composer, edit] = [desk.getByLabel('Enter posts it'), desk.getByLabel('Enter saves it')];
  await composer.fill('Half a thought');
  await button(desk, 'Premises').click();
  await desk.getByLabel('Cards written on paper').fill('The Drone: haste');
  await button(row(desk, 'Tea at for.'), 'Edit').click();
  await edit.fill('Tea at four.');
  await desk.reload();
  await connected(desk);
  await expect(edit).toHaveValue('Tea at four.');

  await game.send({ type: 'post', text: 'Tea at five.', replaces: seq });
  await expect(desk.getByRole('dialog')).toContainText(/Somebody else has changed this.\s*Tea at five./);
  await expect(button(desk, 'Save')).toBeDisabled();
  await inspect(desk, 'overtaken');
  await button(desk, 'Keep mine').click();
  await expectState(game, { comments: ['Tea at four.'] });
  await expect(desk.getByRole('dialog')).toBeHidden();
  await expect(composer).toHaveValue('Half a thought');
  await button(desk, 'Premises').click();
  await expect(desk.getByLabel('Cards written on paper')).toHaveValue('The Drone: haste');
  await composer.press('Enter');
  await expectState(game, { comments: ['Tea at four.', 'Half a thought'] });
  await expect(composer).toHaveValue('');
});

test('the oldest comment, approval and typed card can each be taken back', async ({ hub }) => {
  const game = await started(hub);
  for (let number = 1; number <= 21; number++) {
    await offer(game, number, 'name', `Fan ${number}.`);
    await hub.api(`/games/${game.id}/offerings/${number}`, undefined, 'PUT');
    await game.send({ type: 'comment', text: `Comment ${number}.` });
  }
  const desk = await game.join(NARROW, 'commentator');
  async function takeBack(text, action, outcome) {
    await button(desk, 'Older').tap();
    await button(row(desk, text), action).tap();
    await expect(desk.getByText(outcome, { exact: true })).toBeVisible();
    await inspect(desk, action);
    await expectFits(desk, action);
  }
  await button(desk, 'Premises').tap();
  await desk
    .getByLabel('Cards written on paper')
    .fill(Array.from({ length: 62 }, (_, card) => `Card ${card}: ripen`).join('\n'));
  await button(desk, 'Add to the pile').tap();
  await expect(row(desk, 'Card 61:')).toBeVisible();
  await takeBack('Card 45:', 'Remove', 'Deleted');
  await expect(desk.getByText('61 in the pile')).toBeVisible();
  await button(desk, 'The crowd').tap();
  await button(desk, 'Approved').tap();
  await takeBack('Fan 2.', 'Withdraw', 'Deleted');
  await button(row(desk, 'Fan 1.'), 'Withdraw').tap();
  await button(desk, 'Posted').tap();
  await takeBack('Comment 2.', 'Retract', 'Retracted');
  await button(row(desk, 'Comment 1.'), 'Retract').tap();
  const oldest = () => hub.api(`/games/${game.id}/desk?approved=2&postings=3`);
  await expect.poll(oldest).toMatchObject({ offerings: [], postings: [], undealt: 61 });
});
