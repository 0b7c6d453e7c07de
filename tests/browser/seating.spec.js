import { createCourt } from './rhetoric.js';
import { connected, territory } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, started, tapEach, test } from './setup.js';

const nameBox = (page) => page.getByLabel('The newcomer’s name');

/** Reads the code that a screen shows to a newcomer, and uses it on a new phone. */
async function scan(hub, page) {
  const welcome = page.getByRole('dialog', { name: 'Welcome' });
  await expect(welcome.getByRole('img', { name: /^QR code/ })).toBeVisible();
  const phone = await hub.join('phone', await welcome.locator('.code').textContent());
  await connected(phone);
  await expect(welcome).toContainText('In use on a device.');
  return phone;
}

test('the Adjudicator seats a latecomer, who scans the console and plays', async ({ hub }) => {
  const game = await started(hub);
  const [tablet, kiosk] = [await game.join('tablet', 'adjudicator'), await game.open('projector', 'kiosk')];
  await tapEach(tablet, 'More', 'Options');
  await button(tablet, 'Seat a latecomer').click();
  const form = tablet.getByRole('dialog', { name: 'A latecomer' });
  await nameBox(tablet).fill('red');
  await button(form, 'More: grapes').click();
  await territory(form, 'I').click();
  await inspect(tablet, 'console-latecomer');
  await button(form, 'Seat them').click();
  await expect(form.getByRole('alert')).toContainText('Red has a seat already.');
  await nameBox(tablet).fill('Teal <b>');
  await button(form, 'Seat them').click();

  const phone = await scan(hub, tablet);
  await inspect(tablet, 'console-welcome');
  await expect(tablet.getByText('Give them')).toContainText('stand them in I.');
  await territory(phone, 'I').click();
  await territory(phone, 'E').click();
  await expectState(game, { players: { p4: { name: 'Teal <b>', grapes: 7 } }, territories: { e: { holder: 'p4' } } });
  await expect(kiosk.getByLabel('Standings').getByText('Teal <b>', { exact: true })).toBeVisible();

  await game.send({ type: 'undo' }, { type: 'undo' });
  await expect(phone.getByRole('heading', { name: 'This screen takes a code' })).toBeVisible();
  await expect(tablet.getByRole('dialog', { name: 'Welcome' })).toBeHidden();
});

test('the organiser hands a seat over from a phone, and the leaver’s open page is shut', async ({ hub }) => {
  const game = await started(hub);
  const [leaver, organiser] = [await game.join('phone', 'blue'), await hub.join('phone', hub.organiserCode)];
  await button(organiser, 'Seat a latecomer').click();
  await expect(organiser.getByText('At home in')).toBeVisible();
  await inspect(organiser, 'phone-latecomer');
  await button(organiser, 'Close').click();

  await button(organiser, 'Hand over a seat').click();
  await nameBox(organiser).fill('Gold');
  await expect(button(organiser, 'Hand it over')).toBeDisabled();
  await button(organiser.getByRole('group', { name: 'Who is leaving' }), 'Blue').click();
  await inspect(organiser, 'phone-hand-over');
  await button(organiser, 'Hand it over').click();
  await button(organiser, 'Overrule').click();

  await expect(leaver.getByText('its seat handed over')).toBeVisible();
  const heir = await scan(hub, organiser);
  await inspect(organiser, 'phone-welcome');
  await territory(heir, 'L').click();
  await territory(heir, 'K').click();
  await expectState(game, { players: { blue: { name: 'Gold' } }, territories: { k: { holder: 'blue' } } });
});

test('a latecomer at court watches from the wings, and then has a place on their phone and the table', async ({
  hub,
}) => {
  const game = await createCourt(hub, { cards: 'paper' });
  const everybodyWrites = () => game.send(...['fool', 'monk', 'spy'].map((player) => ({ type: 'write', player })));
  await game.send({ type: 'start' });
  await everybodyWrites();
  const table = await game.join('tablet', 'adjudicator');
  await button(table, 'Options').click();
  await button(table, 'Seat a latecomer').click();
  await nameBox(table).fill('Page Quillet');
  await button(table, 'Seat them').click();
  const phone = await scan(hub, table);
  await expect(phone.getByText('You wait in the wings')).toBeVisible();
  await inspect(phone, 'wings');
  await button(table, 'Done').click();
  await button(table, 'Close').click();

  for (let line = 2; line <= 4; line++) await everybodyWrites();
  await game.send(
    { type: 'bid', player: 'fool', square: 'war', currency: 'low', amount: 1 },
    { type: 'beseek', player: 'monk', final: true, dice: [3, 3], overrule: true },
    { type: 'reward', player: 'fool', point: 'nature' },
  );
  await expect(table.getByRole('group', { name: 'Whose hands' })).toContainText('Page Quillet');
  await phone.getByRole('textbox', { name: /^Line 1/ }).fill('I come too late, and yet in time to rhyme');
  await phone.getByRole('button', { name: /^Play my line/ }).click();
  await expectState(game, { players: { p4: { poem: [{ scene: 2 }] } } });
});
