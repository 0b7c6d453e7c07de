import { PNG } from 'pngjs';
import { doubleTap } from './double-tap.js';
import { expectFits } from './fits.js';
import { connected, territory } from './hub.js';
import { inspect } from './inspect.js';
import { Network } from './network.js';
import { button, expect, expectState, place, quick, started, test } from './setup.js';

/** As a spectator comes to it: from the light page. */
async function joinIn(game, tab) {
  const phone = await game.open('phone', 'watch');
  await phone.getByRole('link', { name: /^Join in/ }).tap();
  await phone.waitForURL(/\/crowd\//);
  await connected(phone);
  if (tab) await button(phone, tab).tap();
  return phone;
}

async function deskWithTray(game) {
  const desk = await game.join('laptop', 'commentator');
  await button(desk, /^The crowd/).click();
  return desk;
}

const slip = (desk, text) =>
  desk
    .getByRole('listitem')
    .filter({ hasText: text })
    .filter({ has: desk.getByRole('button') });
const shown = async (game) =>
  JSON.stringify([await game.hub.api(`/games/${game.id}/show`), await game.hub.api(`/games/${game.id}`)]);

/** Its top is transparent. */
function bricks() {
  const photo = new PNG({ width: 320, height: 240 });
  for (let pixel = 0; pixel < 320 * 240; pixel++)
    photo.data.set([(pixel % 320) & 192, 90, (pixel / 320) & 192, pixel < 320 * 40 ? 0 : 255], pixel * 4);
  return { name: 'unit.png', mimeType: 'image/png', buffer: PNG.sync.write(photo) };
}

test('a Plant Manager goes from volunteering to their unit’s first battle', async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('red', 'j', { infantry: 1 }), place('blue', 'i', { infantry: 1 }));
  const [fan, desk, red] = [await joinIn(game, 'Take part'), await deskWithTray(game), await game.join('phone', 'red')];
  await button(fan, 'Volunteer').tap();
  await expect(fan.getByText('You are in a queue of 1.')).toBeVisible();
  await inspect(fan, 'take-part');

  await territory(red, 'J').tap();
  await button(red, 'Plant').tap();
  await button(red, 'Call up a volunteer (1 waiting)').tap();
  await expect(fan.getByRole('heading', { name: 'Plant Manager of J' })).toBeVisible();
  await expect(fan.getByText('Go to J, and agree with Red')).toBeVisible();
  await fan.getByLabel('Name your unit').fill('The Siege Teapot');
  await button(fan, 'Name it').tap();
  await fan.getByLabel('Send a photo of it').setInputFiles(bricks());
  await expect(desk.getByRole('img', { name: /^From / })).toHaveJSProperty('naturalWidth', 320);
  expect(await shown(game)).not.toMatch(/Teapot|"photo"/);
  await inspect(desk, 'tray');
  for (const text of ['names their unit', 'sent a photo']) await button(slip(desk, text), 'Approve').click();

  await expect(red.getByLabel('What it will build')).toHaveValue('The Siege Teapot');
  await button(red, 'Propose the unit').tap();
  await expect(fan.getByText('may yet be vetoed')).toBeVisible();
  await game.send({ type: 'adopt', rule: 1 }, { type: 'build', player: 'red', at: 'j' });
  await expect(fan.getByText('It stands in J.')).toBeVisible();
  await game.send({ type: 'battle', player: 'red', from: 'j', to: 'i' });
  await expect(fan.getByText('“The Siege Teapot” wins its first battle, for Red, at I.')).toBeVisible();
  await expect(fan.getByRole('img', { name: 'Your unit' })).toHaveJSProperty('naturalWidth', 320);
  const corner = await fan.getByRole('img', { name: 'Your unit' }).evaluate((image) => {
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(image, 0, 0);
    return context.getImageData(4, 4, 1, 1).data[0];
  });
  expect(corner).toBeGreaterThan(250);
  await inspect(fan, 'commission');
});

test('what the crowd writes is public only once a commentator approves it', quick('mornington'), async ({ hub }) => {
  const game = await started(hub);
  const [fan, desk] = [await joinIn(game, 'Take part'), await deskWithTray(game)];
  const watcher = await game.open('phone', 'watch');
  for (const question of ['Is this all a turnip?', '<b>Why</b> bananas?']) {
    await fan.getByLabel('Your question').fill(question);
    await button(fan, 'Ask').tap();
    await expect(fan.getByText(`“${question}”`)).toBeVisible();
  }
  await fan.getByLabel('Call me').fill('Lady Loquat');
  await button(fan, 'Send').tap();
  await fan.getByLabel('A character').fill('The Gardener');
  await fan.getByLabel('What they believe').fill('All things ripen');
  await button(fan, 'Hand it in').tap();
  await expect(button(desk, 'The crowd 4')).toBeVisible();
  expect(await shown(game)).not.toMatch(/turnip|bananas|Loquat|ripen/);

  await button(slip(desk, 'turnip'), 'Decline').click();
  await button(slip(desk, 'Lady Loquat'), 'Approve').click();
  await button(slip(desk, 'All things ripen'), 'Approve').click();
  await expect(slip(desk, 'bananas')).toContainText('Lady Loquat');
  await button(slip(desk, 'bananas'), 'Put it on air').click();
  await expect(watcher.getByRole('list', { name: /^The feed/ })).toContainText(
    'Lady Loquat asks: “<b>Why</b> bananas?”',
  );
  await expect(fan.getByText('turnip')).toBeHidden();
  expect(await shown(game)).not.toContain('turnip');

  await button(desk, 'Premises').click();
  await desk.getByLabel('Cards written on paper').fill('The Drone: haste, then tea\nThe Ship - never apologise');
  await button(desk, 'Add to the pile').click();
  await expect(desk.getByText('3 in the pile')).toBeVisible();
  await button(desk, 'Deal to the players').click();
  await expect(desk.getByRole('list', { name: 'Dealt' }).getByRole('listitem')).toHaveCount(3);
  const red = await game.join('phone', 'red');
  await button(red, 'Book').tap();
  await expect(red.getByRole('dialog')).toContainText(
    /Your premises\s+“(All things ripen|haste, then tea|never apologise)”/,
  );
});

test('a spectator follows, cheers and predicts, and tops the prophets until the veto is undone', async ({ hub }) => {
  const game = await started(hub);
  const fan = await joinIn(game);
  await inspect(fan, 'sides');
  await button(fan, /^Blue/).tap();
  await doubleTap(button(fan, 'Cheer for Blue'), () => undefined);
  await expect(fan.getByText('2 cheers · 1 follower')).toBeVisible();
  await game.send({ type: 'post', text: 'Tea at four.', pinned: true }, { type: 'comment', text: 'A bold apple.' });
  await expect(fan.getByRole('note')).toHaveText('Tea at four.');
  await expect(fan.getByRole('blockquote')).toHaveText('A bold apple.');
  await game.send({ type: 'propose', player: 'red' });
  await button(fan, /^Vetoed/).tap();
  await expect(button(fan, /^Vetoed/)).toContainText('100%');
  await inspect(fan, 'cheer');

  await game.send({ type: 'veto', player: 'blue', rule: 1 });
  await button(fan, 'Predict').tap();
  await button(fan, /^Gold/).tap();
  const prophets = fan.getByRole('region', { name: 'The best prophets' });
  await expect(prophets.getByRole('listitem')).toHaveText(/^1\s*Solemn Damson\s*1$/);
  await expect(prophets).toContainText('You are Solemn Damson, on 1 point.');
  await inspect(fan, 'predict');
  await game.send({ type: 'undo' });
  await expect(prophets).toContainText('Nobody has been proved right yet.');
  await game.send({ type: 'adopt', rule: 1 }, { type: 'finish', winners: ['gold'] });
  await expect(prophets).toContainText('on 2 points.');
});

test('a spectator’s words outlast a tab, a closed page and an outage, and a tap that fails says so', async ({
  hub,
}) => {
  const network = await Network.to(hub);
  const game = await started(hub);
  let fan = await joinIn(game, 'Take part');
  const typed = { 'A character': 'The Gardener', 'What they believe': 'All things ripen', 'Your question': 'Why?' };
  for (const [label, text] of Object.entries(typed)) await fan.getByLabel(label).fill(text);
  await button(fan, 'Cheer').tap();
  await button(fan, 'Take part').tap();
  const address = fan.url();
  await fan.close();
  fan = await fan.context().newPage();
  await fan.setViewportSize({ width: 320, height: 640 });
  await fan.goto(address);
  await button(fan, 'Predict').tap();
  await expect(button(fan, /^Gold/)).toBeVisible();

  network.cut();
  await button(fan, /^Gold/).tap();
  await expect(button(fan, /^Gold/)).toContainText('Saving…');
  await hub.kill();
  network.mend();
  await expect(fan.getByText('that may not have been saved')).toBeVisible();
  await expect(button(fan, /^Gold/)).toHaveAttribute('aria-pressed', 'false');
  await button(fan, 'Dismiss').tap();
  await button(fan, 'Take part').tap();
  await button(fan, 'Hand it in').tap();
  await expect(fan.getByText('that may not have been saved')).toBeVisible();
  await hub.start();
  await fan.reload();
  await button(fan, 'Take part').tap();
  for (const [label, text] of Object.entries(typed)) await expect(fan.getByLabel(label)).toHaveValue(text);
  await button(fan, 'Hand it in').tap();
  await expect(fan.getByText('“All things ripen”')).toBeVisible();
  await expect(fan.getByLabel('What they believe')).toHaveValue('');
  await inspect(fan, 'drafts');
  await expectFits(fan, 'drafts');
});

test('a question to predict keeps its place when another opens or closes', async ({ hub }) => {
  const game = await started(hub);
  await game.send({ type: 'propose', player: 'red' });
  const fan = await joinIn(game);
  const question = (rule) => fan.getByRole('region', { name: new RegExp(`rule ${rule}\\b`, 'i') });
  await expect(question(1)).toBeVisible();
  await game.send({ type: 'propose', player: 'blue' });
  await button(fan, 'Predict').tap();
  const place = await question(2).boundingBox();
  await game.send({ type: 'adopt', rule: 1 });
  await expect(button(question(1), /^Vetoed/)).toBeDisabled();
  expect(await question(2).boundingBox()).toEqual(place);
  await game.send({ type: 'adopt', rule: 2 });
  await expect(question(1)).toBeHidden();
});

test('the desk says a talking point, quotes an interview, and pins, edits and retracts it', async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('blue', 'b', { infantry: 2 }), { type: 'battle', player: 'red', from: 'a', to: 'b' });
  const desk = await game.join('laptop', 'commentator');
  const show = () => hub.api(`/games/${game.id}/show`);
  await button(slip(desk, 'First blood: Red beats Blue at B, 23 to 2.'), 'Say it').click();
  await expectState(game, { comments: [expect.stringContaining('Red')] });
  await expect(slip(desk, 'First blood: Red beats Blue')).toContainText('✓ Used');
  expect((await show()).voice).toBe(false);

  await button(desk, 'Interview').click();
  await desk.getByLabel('Who is speaking').fill('Blue');
  await desk.getByLabel('Enter posts it').fill('I regret nothnig.');
  await button(desk, 'Post it large').click();
  await expect.poll(show).toMatchObject({ cue: { card: { text: 'Blue: “I regret nothnig.”' } } });
  await button(slip(desk, 'I regret'), 'Pin').click();
  await expectState(game, { pinned: { text: 'Blue: “I regret nothnig.”' } });
  await inspect(desk, 'desk');
  await button(slip(desk, 'I regret'), 'Edit').click();
  await desk.getByLabel('Enter saves it').fill('I regret nothing.');
  await button(desk, 'Save').click();
  await expectState(game, { pinned: { text: 'Blue: “I regret nothing.”' } });
  await button(slip(desk, 'I regret nothing'), 'Retract').click();
  await expect.poll(() => shown(game)).not.toContain('regret');
});

test('an organiser’s own line names a rule, and a bad one is refused by its number', async ({ hub }) => {
  const game = await started(hub);
  const organiser = await hub.join('laptop', hub.organiserCode);
  await organiser.getByRole('link', { name: 'This hub' }).click();
  await organiser.getByText('The automatic commentator').click();
  const lines = organiser.getByLabel('Lines of your own');
  await lines.fill('[azad.start]\n{player} is here.');
  await button(organiser, 'Save your lines').click();
  await expect(organiser.getByText('in line 2, [azad.start] has no {player}')).toBeVisible();
  await lines.fill('[surname]\nThrockmorton');
  await button(organiser, 'Save your lines').click();
  await expect(organiser.getByText('✓ Saved')).toBeVisible();
  await inspect(organiser, 'phrasebook');

  const red = await game.join('phone', 'red');
  await button(red, 'Book').tap();
  await button(red, 'Write a rule, then propose it').tap();
  await button(red, 'Suggest a name').tap();
  const grand = red.getByRole('dialog').getByRole('button', { name: /^The / }).first();
  const name = (await grand.textContent()).trim();
  await grand.tap();
  await inspect(red, 'rule-names');
  await button(red, 'Propose it').tap();
  await expectState(game, { rules: [{ name }] });
});
