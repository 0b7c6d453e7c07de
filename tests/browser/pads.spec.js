import { inspect } from './inspect.js';
import { button, expect, expectState, started, test } from './setup.js';

const padOn = (bench, number) => bench.getByRole('listitem', { name: `Pad ${number}`, exact: true });
const shows = (pad, words) => expect(pad.getByRole('img', { name: words })).toBeVisible();
const pixels = (pad) => pad.locator('canvas').evaluate((canvas) => canvas.toDataURL());

async function openBench(hub, page) {
  const bench = await page.context().newPage();
  await bench.goto(`${hub.secureOrigin}/bench`);
  return bench;
}

test('on a phone the organiser pairs pads in turn, and they roll, veto and fail on the bench', async ({ hub }) => {
  const game = await started(hub);
  const organiser = await hub.join('phone', hub.organiserCode);
  const panel = organiser.getByRole('region', { name: 'Dice pads' });
  await expect(panel).toContainText('None is plugged in');
  const bench = await openBench(hub, organiser);
  const [red, gold, spare] = [1, 2, 3].map((number) => padOn(bench, number));
  for (const pad of [red, gold, spare]) {
    await button(bench, 'Plug in a pad').click();
    await shows(pad, 'Not paired.');
  }

  await button(panel, 'Pair all in turn').click();
  await shows(red, 'Press for Red.');
  await button(red, 'Roll').click();
  await expect(panel.getByRole('status')).toHaveText('Press the pad for Blue now');
  await inspect(organiser, 'organiser-pairing');
  await button(panel, 'Skip').click();
  await shows(gold, 'Press for Gold.');
  await button(gold, 'Knock').click();
  await shows(gold, 'Gold has nothing to roll.');
  await expect(panel.getByRole('status')).toBeHidden();

  const idle = await pixels(red);
  await game.send({ type: 'call', player: 'red', count: 2, sides: 6 });
  await shows(red, 'Roll: slap to roll 2d6.');
  await button(red, 'Roll').click();
  await expectState(game, { last_cast: { player: 'red' } });
  const [first, second] = (await game.state()).last_cast.dice.map(({ face }) => face);
  await shows(red, `Roll: ${first} + ${second} = ${first + second}.`);
  await expect.poll(() => pixels(red)).not.toBe(idle);

  await game.send({ type: 'propose', player: 'blue' });
  await button(gold, 'Veto').click();
  await expectState(game, { rules: [{ vetoed_by: 'gold' }] });
  await gold.getByLabel('Cable').selectOption('Silent');
  await expect(gold).toContainText('it has gone silent');
  await expect(panel).toContainText('It has gone silent');
  await inspect(bench, 'bench');
  await inspect(organiser, 'organiser');

  await button(panel, 'Replace the pad of Gold').click();
  await shows(spare, 'Press for Gold.');
  await button(spare, 'Roll').click();
  await shows(spare, 'Gold has nothing to roll.');
  await expect(button(panel, 'Replace the pad of Gold')).toHaveCount(0);
  await button(panel, 'Unpair Gold').click();
  await shows(spare, 'Not paired.');
});

test('a visitor to the demo fills the bench, and takes a seat with a pad', async ({ hub }) => {
  await hub.kill();
  await hub.start(['demo', '--pace', '600000']);
  const [{ id, seats }] = (await hub.api('/games')).games;
  const { code } = (await hub.api(`/passes?game=${id}`)).find(({ grant }) => grant.role === 'adjudicator');
  const bench = await openBench(hub, await hub.join('laptop', code));
  for (let count = 0; count < 17; count++) await hub.api('/bench/pads', undefined, 'POST');
  const last = padOn(bench, 17);
  for (const { name } of seats.slice(0, 2)) {
    await last.getByLabel('Player').selectOption({ label: name });
    await shows(last, `${name} has nothing to roll.`);
    await expect(last.locator('header')).toContainText(name);
  }
  await inspect(bench, 'full-bench');
  await last.getByLabel('Cable').selectOption('Pulled out');
  await shows(last, 'No power.');
});
