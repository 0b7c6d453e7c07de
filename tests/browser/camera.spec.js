/** Chromium's camera is a film of the printed labels and flags, from where the planner would put it. */
import { execFile } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { inspect } from './inspect.js';
import { button, capturing, expect, expectState, held, quick, started } from './setup.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const FILM = join(tmpdir(), `camera-${process.pid}.y4m`);
const SIDEWAYS = { viewport: { width: 760, height: 360 }, hasTouch: true, isMobile: true };

const test = capturing('video', FILM);
test.afterEach(() => rmSync(FILM, { force: true }));

/** `films` is given the empty territories that the stand sees. */
async function filmed(hub, films) {
  const { layout, cameras } = await hub.api('/plan?ruleset=mornington', {
    players: 2,
    seed: 1,
    room: { length: 8, width: 8 },
  });
  const game = await started(hub, {
    layout,
    players: [{ name: 'Red' }, { name: 'Blue' }],
    options: { tracking: 'holders' },
  });
  const [{ territories, floor }, [stand]] = [
    await game.state(),
    cameras.stands.sort((a, b) => b.sees.length - a.sees.length),
  ];
  const places = stand.sees.filter((at) => !territories[at].holder);
  const job = {
    origin: hub.ownOrigin,
    token: hub.token,
    game: game.id,
    stand,
    height: cameras.height,
    films: films(places),
  };
  const env = { ...process.env, PYTHONPATH: path('../../target/tools/python') };
  await promisify(execFile)('python3', ['-B', path('../cameras/film.py'), JSON.stringify(job)], { env });
  return { game, places, label: (at) => floor.territories.find(({ id }) => id === at).label };
}

test(
  'a phone’s camera enters the flags that it sees, and a photo fills in a census',
  quick('mornington'),
  async ({ hub }) => {
    const {
      game,
      places: [a, b, c, d],
      label,
    } = await filmed(hub, ([a, b, c, d]) => [
      { file: FILM, flags: { [a]: 'p1', [b]: 'p2', [c]: 'p2' }, hidden: [] },
      { file: hub.file('later.y4m'), flags: { [a]: 'p2', [d]: 'p1' }, hidden: [c] },
      { file: hub.file('photo.jpg'), flags: { [a]: 'p2', [b]: 'p1', [d]: 'p1' }, hidden: [] },
    ]);
    const phone = await game.join(SIDEWAYS, 'clerk');
    await button(phone, 'Crew').tap();
    await phone.getByRole('link', { name: 'Make this phone a camera' }).tap();
    await button(phone, 'Start the camera').tap();
    await expectState(game, held({ [a]: 'p1', [b]: 'p2', [c]: 'p2' }));
    await expect(phone.getByRole('list', { name: 'What it reads' })).toContainText(`${label(a)} Red`);
    await inspect(phone, 'camera');
    await button(phone, 'Stop').tap();

    copyFileSync(hub.file('later.y4m'), FILM);
    await button(phone, 'Start the camera').tap();
    await expectState(game, held({ [a]: 'p2', [b]: null, [c]: 'p2', [d]: 'p1' }));
    await phone.setViewportSize({ width: 390, height: 760 });
    await inspect(phone, 'upright');
    await phone.getByRole('link', { name: 'Back' }).tap();
    expect(await game.commands()).toEqual(['start', ...Array(6).fill('sight')]);

    await button(phone, 'Census').tap();
    await phone.getByLabel('Fill it in from a photo').setInputFiles(hub.file('photo.jpg'));
    // The homes have no flags in these films.
    const photo = phone.getByRole('region', { name: 'The photo' });
    await expect(photo).toContainText(`${label(b)} is held by Red, not nobody`);
    await inspect(phone, 'photo');
    for (const box of await photo.getByRole('checkbox', { name: new RegExp(`^(?!${label(b)} |${label(c)} )`) }).all())
      await box.uncheck();
    await button(phone, 'Confirm 2 territories').tap();
    await expectState(game, held({ [a]: 'p2', [b]: 'p1', [c]: null }));
  },
);

test('a lasting disagreement with a flag is put to the clerk, and not fought over', async ({ hub }) => {
  const {
    game,
    places: [a],
    label,
  } = await filmed(hub, ([a]) => [{ file: FILM, flags: { [a]: 'p1' }, hidden: [] }]);
  const [phone, clerk] = [await game.join(SIDEWAYS, 'adjudicator'), await game.join('phone', 'clerk')];
  await phone.goto(`${hub.secureOrigin}/camera/${game.id}`);
  await button(phone, 'Start the camera').tap();
  await expectState(game, { territories: { [a]: { holder: 'p1' } } });
  await game.send({ type: 'correct', territory: a, holder: 'p2' });
  const dispute = clerk.getByRole('listitem').filter({ hasText: `${label(a)} is held by Red` });
  await expect(dispute).toBeVisible();
  await inspect(clerk, 'dispute');
  expect(await game.commands()).toEqual(['start', 'sight', 'correct']);
  await button(dispute, 'So it is').tap();
  await expectState(game, { territories: { [a]: { holder: 'p1' } } });
  await expect(dispute).toBeHidden();
});
