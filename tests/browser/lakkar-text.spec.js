import { group, series, seriesInOrder, tab, write } from './lakkar.js';
import { connected } from './hub.js';
import { inspect } from './inspect.js';
import { Network } from './network.js';
import { button, expect, expectState, test } from './setup.js';

const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const OVERTAKEN = 'Somebody else has changed this.';

const reload = (page) => page.reload().then(() => connected(page));
const answered = (prompt, answer) => ({
  background: expect.arrayContaining([expect.objectContaining({ prompt, answer })]),
});

test('what is typed outlasts a tab, a reload, a closed page and an outage, and says when it is saved', async ({
  hub,
}) => {
  const network = await Network.to(hub);
  const game = await seriesInOrder(hub);
  let phone = await game.join(SMALL, 'ann');

  await test.step('a sheet, a past and a scene', async () => {
    await button(phone, 'Call a scene').click();
    await button(group(phone, 'Who is there'), 'Bo').click();
    await phone.getByLabel('Where').fill('The roof');
    await button(phone, 'Close').click();
    await tab(phone, 'Sheet');
    await phone.getByLabel('What happened').fill('We blew the bridge');
    await tab(phone, 'Guide');
    await tab(phone, 'Sheet');
    await phone.getByLabel('Desire').fill('To be forgiven');
    const [context, address] = [phone.context(), phone.url()];
    await phone.close();
    phone = await context.newPage();
    await phone.goto(address);
    await button(phone, 'Call a scene').click();
    await expect(phone.getByLabel('Where')).toHaveValue('The roof');
    await inspect(phone, 'call');
    await button(phone, 'Begin the scene').click();
    await expectState(game, { scene: { place: 'The roof', cast: ['ann', 'bo'] } });
    await tab(phone, 'Sheet');
    await expect(phone.getByLabel('What happened')).toHaveValue('We blew the bridge');
    await expect(phone.getByLabel('Desire')).toHaveValue('To be forgiven');
    await write(phone.getByLabel('One pole'), 'Candour');
    await expect(phone.getByText('✓ Saved')).toHaveCount(1);
    await inspect(phone, 'sheet');
    await button(phone, 'Save').click();
    await expect(phone.getByText('✓ Saved')).toHaveCount(2);
  });

  await test.step('Take back names the field', async () => {
    await tab(phone, 'Now');
    await expect(group(phone, 'Your latest move')).toContainText('Ann has a new desire: To be forgiven');
    await inspect(phone, 'now');
    await button(phone, 'Take back').click();
    await expect.poll(async () => (await game.state()).players.ann.sheet).toEqual({ pole: 'Candour' });
  });

  await test.step('one box after another on a slow line, and a right-to-left name', async () => {
    await tab(phone, 'Sheet');
    network.lag = 1000;
    await write(group(phone, 'From Bo').getByLabel('I want'), 'Respect ');
    await write(group(phone, 'From Bo').getByLabel('Why not'), 'I ran');
    for (const name of ['שרה', 'Sarah']) await write(phone.getByRole('textbox', { name: 'Name', exact: true }), name);
    await expectState(game, {
      wants: [{ want: 'Respect', obstacle: 'I ran' }],
      players: { ann: { called: 'Sarah' } },
    });
    network.mend();
  });

  await test.step('an outage', async () => {
    await hub.kill();
    await expect(phone.getByText('Lost the hub')).toBeVisible();
    for (const pole of ['Chram', 'Charm']) await write(phone.getByLabel('The other'), pole);
    await expect(button(phone, 'Your taps: 1 not played')).toBeVisible();
    await hub.start();
    await reload(phone);
    await tab(phone, 'Sheet');
    await expect(phone.getByLabel('The other')).toHaveValue('Charm');
    await button(phone, 'Save').click();
    await expectState(game, { players: { ann: { sheet: { counterpole: 'Charm' } } } });
    await expect(button(phone, /^Your taps/)).toBeHidden();
  });

  await test.step('the moderator’s notes and story', async () => {
    const moderator = await game.join('tablet', 'adjudicator');
    const boxes = [
      ['Notes', 'A new note'],
      ['Story', 'A new character'],
      ['Story', 'Details'],
    ];
    for (const [section, label] of boxes)
      await tab(moderator, section).then(() => moderator.getByLabel(label).fill(label));
    await reload(moderator);
    for (const [section, label] of boxes) {
      await tab(moderator, section);
      await expect(moderator.getByLabel(label)).toHaveValue(label);
    }
  });
});

test('the later of two writers is shown the earlier’s words, and the tablet keeps each player’s apart', async ({
  hub,
}) => {
  const network = await Network.to(hub);
  const game = await series(hub);
  await game.send({ type: 'introduce', name: 'The Empress' }, { type: 'note', note: 'Bo is the mole' });
  const phone = await game.join(SMALL, 'ann');

  await test.step('an answer that arrives while another is being typed', async () => {
    await tab(phone, 'Cell');
    await phone.getByLabel('The cruelty').fill('Debts outlive the dead');
    await game.send({ type: 'answer', prompt: 'cruelty', text: 'They hunt poets' });
    await expect(phone.getByText('Theirs: They hunt poets')).toBeVisible();
    await phone.getByLabel('The cruelty').blur();
    await inspect(phone, 'overtaken');
    await expectState(game, answered('cruelty', 'They hunt poets'));
    await button(phone, 'Keep mine').click();
    await expectState(game, answered('cruelty', 'Debts outlive the dead'));
  });

  const moderator = await game.join('tablet', 'adjudicator');
  const recurring = async () => {
    await tab(moderator, 'Story');
    await moderator.getByText('The Empress').first().click();
    return moderator.getByLabel('Known as');
  };
  const box =
    (page, section, label, within = page) =>
    async () => {
      await tab(page, section);
      return within.getByRole('textbox', { name: new RegExp(`^${label}`) });
    };
  const text = 'First';
  for (const [page, open, command] of [
    [phone, box(phone, 'Cell', 'The relic'), { type: 'answer', prompt: 'relic', text }],
    [phone, box(phone, 'Cell', 'Your ship'), { type: 'name-ship', name: text }],
    [phone, box(phone, 'Sheet', 'Desire'), { type: 'describe', player: 'ann', sheet: { desire: text } }],
    [
      phone,
      box(phone, 'Sheet', 'I want', group(phone, 'From Bo')),
      { type: 'want', player: 'ann', from: 'bo', want: text, obstacle: '' },
    ],
    [moderator, recurring, { type: 'introduce', id: 'npc-1', name: 'The Empress', text }],
    [moderator, box(moderator, 'Notes', 'Note 1'), { type: 'note', number: 1, note: text }],
  ]) {
    await test.step(`${command.type}, from a screen that has not heard of the other`, async () => {
      const field = await open();
      await page.route('**/commands', (route) => game.send(command).then(() => route.continue()), { times: 1 });
      await write(field, 'Second');
      await expect(page.getByText('That has changed since you saw it')).toBeVisible();
      await expect(page.getByText('Theirs: First')).toBeVisible();
      await expect(field).toHaveValue('Second');
      await button(page, 'Dismiss').click();
      await button(page, 'Use theirs').click();
      await expect(field).toHaveValue('First');
    });
  }

  await test.step('a note that is changed twice on a slow line, and one that is thrown away meanwhile', async () => {
    const notes = async () => (await hub.api(`/games/${game.id}/preview`, { type: 'consult' })).notes;
    network.lag = 1000;
    for (const note of ['Cy is the mole', 'Cy is the spy']) await write(moderator.getByLabel('Note 1'), note);
    await expect.poll(notes).toMatchObject([{ note: 'Cy is the spy' }]);
    network.mend();
    await expect(moderator.getByText('✓ Saved')).toBeVisible();
    await moderator.getByLabel('Note 1').fill('Nobody is');
    await game.send({ type: 'note', number: 1, note: '' });
    await expect(moderator.getByText(OVERTAKEN)).toBeVisible();
    await button(moderator, 'Keep mine').click();
    await expect.poll(notes).toMatchObject([{ note: 'Nobody is' }]);
  });

  await test.step('the tablet', async () => {
    const tablet = await game.join({ viewport: { width: 1024, height: 600 }, hasTouch: true }, 'clerk');
    // On an iPad, a tap on a button leaves the focus in the box.
    const handTo = (name) => button(group(tablet, 'Acting for'), name).dispatchEvent('click');
    const fields = ['What happened', 'In full'].map((label) => tablet.getByLabel(label));
    await handTo('Bo');
    for (const field of fields) await field.fill('Bo’s words');
    await handTo('Cy');
    for (const field of fields) await expect(field).toHaveValue('');
    await handTo('Bo');
    for (const field of fields) await expect(field).toHaveValue('Bo’s words');
    await inspect(tablet, 'tablet-sheet');
    await button(tablet, 'Save').click();
    await expectState(game, { players: { bo: { sheet: { full_name: 'Bo’s words' } } } });
    expect((await game.state()).players.cy.sheet).toEqual({});
  });
});
