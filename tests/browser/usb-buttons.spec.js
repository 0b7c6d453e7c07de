import { inspect } from './inspect.js';
import { button, expect, expectState, started, test } from './setup.js';

/** Two sets of buzzers of one model. As in a browser, neither is seen until a button has been pressed. */
function plugInBuzzers() {
  const id = 'Buzz Controller (Vendor: 054c Product: 0002)';
  const down = new Set();
  let [isAwake, polls] = [false, 0];
  const padAt = (index) => ({
    id,
    index,
    buttons: Array.from({ length: 20 }, (_, button) => ({ pressed: down.has(`${index} ${button}`) })),
  });
  navigator.getGamepads = () => (polls++, isAwake ? [padAt(0), padAt(1), null, null] : [null, null, null, null]);
  const beRead = async () => {
    for (const until = polls + 4; polls < until;) await new Promise((done) => setTimeout(done, 10));
  };
  window.buzz = async (pad, button) => {
    isAwake = true;
    down.add(`${pad} ${button}`);
    await beRead();
    down.clear();
    await beRead();
  };
}

/** Other tests give events a hand's time, and a press must have its real one. */
async function timeKeysTruly(page) {
  await page.addInitScript(() => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', real);
  });
  await page.reload();
}

const panelOf = (page) => page.getByRole('region', { name: 'Veto buttons' });

/** A player presses until their name goes. */
const pressFor = (page, name, press) =>
  expect(async () => {
    await press();
    await expect(panelOf(page).getByText(`Press the button for ${name}`)).toBeHidden({ timeout: 1500 });
  }).toPass({ timeout: 60_000 });

const pressesCount = (hub) => expect.poll(async () => (await hub.api('/devices')).faults).toEqual([]);

test('from a phone the organiser gives out the console’s keypad and buzzers, and they veto', async ({ hub }) => {
  const game = await started(hub);
  const laptop = await game.join('laptop', 'adjudicator');
  await laptop.addInitScript(plugInBuzzers);
  await timeKeysTruly(laptop);
  await laptop.locator('main').waitFor();
  await laptop.evaluate(() => {
    window.passedOn = [];
    addEventListener('keydown', (event) => event.defaultPrevented || window.passedOn.push(event.code));
  });
  const phone = await hub.join('phone', hub.organiserCode);
  await button(phone, 'Give out by pressing').click();
  await expect(panelOf(phone).getByRole('status')).toContainText('Red');
  await pressFor(phone, 'Red', () => laptop.evaluate(() => window.buzz(0, 0)));
  await pressFor(phone, 'Blue', () => laptop.keyboard.press('Numpad1'));
  await inspect(phone, 'keys-giving-out');
  await pressFor(phone, 'Gold', () => laptop.evaluate(() => window.buzz(1, 0)));
  await expect(phone.getByLabel('Keypad 1 of Keyboard, on another computer, belongs to')).toHaveValue('blue');
  await expect(phone.getByLabel('Button 1 of Buzz Controller #2, on another computer, belongs to')).toHaveValue('gold');
  await pressesCount(hub);
  expect(await game.commands()).toEqual(['start']);

  // Typing, a held key's repeats and the same key on another computer are no presses.
  await game.send({ type: 'propose', player: 'red' });
  await laptop.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await laptop.keyboard.down('Numpad1');
  await laptop.evaluate(() => document.activeElement.remove());
  await laptop.keyboard.down('Numpad1');
  await laptop.keyboard.up('Numpad1');
  await phone.keyboard.press('Numpad1');
  await expect(async () => {
    await laptop.keyboard.press('F9');
    expect(await laptop.evaluate(() => window.passedOn.at(-1))).toBe('F9');
  }).toPass({ timeout: 60_000 });
  expect(await laptop.evaluate(() => window.passedOn.filter((code) => code === 'Numpad1'))).toHaveLength(1);
  await laptop.evaluate(() => window.buzz(1, 0));
  await expectState(game, { rules: [{ vetoed_by: 'gold' }] });
  expect(await game.commands()).toEqual(['start', 'propose', 'press']);
});

test('keys given out on one laptop outlast a restart, and a press whose answer is lost counts once', async ({
  hub,
}) => {
  const game = await started(hub);
  const page = await hub.join('laptop', hub.organiserCode);
  await timeKeysTruly(page);
  await button(page, 'Give out by pressing').click();
  await button(panelOf(page), 'Skip').click();
  await pressFor(page, 'Blue', () => page.keyboard.press('Space'));
  await expect(panelOf(page).getByRole('status')).toContainText('Gold');
  await pressFor(page, 'Gold', () => page.keyboard.press('KeyQ'));
  await inspect(page, 'keys-laptop');
  await button(page, 'Remove Q of Keyboard, on this computer').click();
  await expect(page.getByRole('list', { name: 'Keys' }).getByRole('listitem')).toHaveCount(1);

  await hub.kill();
  await hub.start();
  await page.goto(`${hub.secureOrigin}/console/${game.id}`);
  const key = async () => (await hub.api('/devices')).keys.buttons[0];
  await expect.poll(key).toMatchObject({ seat: 'blue', state: 'ready' });
  let sendings = 0;
  await page.route('**/api/devices/keys', async (route) => {
    const body = route.request().postDataJSON();
    if (body.presses.length === 0 || sendings++ > 0) return route.continue();
    await hub.api('/devices/keys', body);
    await route.abort();
  });
  await game.send({ type: 'propose', player: 'red' });
  await expect(page.locator('[data-seq="2"]')).toBeAttached();
  const answered = page.waitForResponse((response) => response.request().postData()?.includes('"Space"'));
  await page.keyboard.press('Space');
  await answered;
  await expectState(game, { rules: [{ vetoed_by: 'blue' }] });
  expect([sendings, (await key()).latest_press]).toEqual([2, 1]);
});
