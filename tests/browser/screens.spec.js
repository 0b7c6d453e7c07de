import { territory } from './hub.js';
import { inspect, inspectSheet, pictureOnDemand } from './inspect.js';
import { button, expect, grid, place, quick, started, test } from './setup.js';
import { weighSpectatorPage } from './weigh.js';

const NAMES = [
  'Empress Clementine',
  'Baron Russet',
  'Admiral Plantain',
  'The Dowager Quince',
  'Marshal Bramley',
  'Lady Muscat',
  'Vizier Kumquat',
  'Count Damson',
  'Satrap Satsuma',
  'Old King Medlar',
];

test('axe finds no serious fault on any screen or form of Azad in play', async ({ hub }) => {
  const organiser = await hub.join('laptop', hub.organiserCode);
  await organiser.getByLabel('Players 2 to 16').fill(NAMES.join('\n'));
  await button(organiser, 'Free cells').click();
  await organiser.getByText('Starting fruit').click();
  await expect(organiser.getByText('15 plants')).toBeVisible();
  await inspect(organiser, 'new-game');

  const game = await started(hub, {
    players: NAMES.map((name) => ({ name })),
    floor: { seed: 3 },
    options: { veto_seconds: 600 },
  });
  await game.send(
    place('p1', 'c4', { infantry: 4, cavalry: 2, artillery: 1 }),
    place('p2', 'c5', { infantry: 3, artillery: 2 }),
    place('p1', 'd4', { artillery: 2 }),
    { type: 'terrain', at: 'c5', terrain: { name: 'The Chair', defence: 2 } },
    {
      type: 'propose',
      player: 'p3',
      name: 'The Seville Gambit',
      text: 'The bold are blessed.',
      effect: { kind: 'bonus', amount: 2, when: { is: 'attacking' } },
    },
    { type: 'adopt', rule: 1 },
    { type: 'move', player: 'p4', from: 'e5', to: 'e6', overrule: true },
    { type: 'comment', text: 'A hush falls over the citrus.' },
    { type: 'press', player: 'p5' },
    { type: 'propose', player: 'p2' },
  );
  await organiser.goto(`${hub.secureOrigin}/organiser#${game.id}`);
  await expect(organiser.getByLabel('Name of player 1', { exact: true })).toBeVisible();
  await inspect(organiser, 'organiser');
  await inspectSheet(organiser, 'code', organiser.getByRole('button', { name: /^Clerk/ }));
  await organiser.setViewportSize({ width: 390, height: 760 });
  await inspect(organiser, 'organiser-phone');
  await organiser.setViewportSize({ width: 1280, height: 800 });
  for (const [path, sign] of [
    ['/bench', 'Pin 26'],
    ['/', 'Big screen'],
    ['/join', 'Your code'],
    ['/rules/mornington', 'Winning'],
    ['/watch/none', 'No such game'],
  ]) {
    await organiser.goto(hub.secureOrigin + path);
    await expect(organiser.getByText(sign).first()).toBeVisible();
    await inspect(organiser, `page${path.replaceAll('/', '-')}`);
  }

  const adjudicator = await game.join('tablet', 'adjudicator');
  await inspect(adjudicator, 'console');
  await button(adjudicator, 'Map').tap();
  await inspectSheet(adjudicator, 'console-battle', territory(adjudicator, 'C4'), territory(adjudicator, 'C5'));
  await inspectSheet(adjudicator, 'console-terrain', territory(adjudicator, 'C5'), button(adjudicator, 'Terrain'));
  await button(adjudicator, 'More').tap();
  for (const name of ['Tweak', 'Which rule?', 'Sanction', 'Redact', 'Options', 'Finish']) {
    await inspectSheet(adjudicator, `console-${name.toLowerCase().slice(0, 5)}`, button(adjudicator, name));
  }

  const clerk = await game.join('phone', 'clerk');
  await territory(clerk, 'C4').tap();
  await inspect(clerk, 'clerk');
  for (const tab of ['Log', 'Rules', 'Crew', 'Census']) {
    await clerk.getByRole('button', { name: new RegExp(`^${tab}`) }).tap();
    await inspect(clerk, `clerk-${tab.toLowerCase()}`);
  }
  await inspectSheet(clerk, 'clerk-count', territory(clerk, 'C4'));

  const phone = await game.join('phone', 'p1');
  await inspect(phone, 'player');
  await inspectSheet(phone, 'player-battle', territory(phone, 'C4'), territory(phone, 'C5'));
  for (const name of ['Trade', 'Book']) await inspectSheet(phone, `player-${name.toLowerCase()}`, button(phone, name));

  await inspect(await game.join('phone', 'commentator'), 'commentator');
  await inspect(await game.open('phone', 'watch'), 'spectator');
  await inspect(await game.open('projector', 'watch'), 'spectator-wide');
  const kiosk = await game.open('projector', 'kiosk');
  await inspect(kiosk, 'kiosk');

  await game.send({ type: 'adopt', rule: 2 }, { type: 'configure', options: { tracking: 'holders' } });
  await button(clerk, 'Moves').tap();
  await territory(clerk, 'C4').tap();
  await inspect(clerk, 'clerk-holders');
  await inspectSheet(clerk, 'clerk-holders-battle', territory(clerk, 'C5'), button(clerk, 'Do the sum'));
  await game.send({
    type: 'battle',
    player: 'p1',
    from: 'c4',
    to: 'c5',
    forces: { attacker: { units: { infantry: 9 } }, defender: { units: { cavalry: 2, artillery: 1 } } },
  });
  await inspect(kiosk, 'kiosk-holders');
  await game.send({ type: 'configure', options: { tracking: 'rules' } });
  await expect(kiosk.getByText('The Book of Rules', { exact: true })).toBeVisible();
  await inspect(kiosk, 'kiosk-rules');
  await inspect(phone, 'player-rules');
  await game.send({ type: 'finish', winners: ['p1', 'p7'] });
  await expect(kiosk.getByText('Victory', { exact: true })).toBeVisible();
  await inspect(kiosk, 'kiosk-victory');
});

test('sixteen long names fit on a kiosk from 1024×768 to 4K', async ({ hub }) => {
  const names = Array.from(
    { length: 16 },
    (_, seat) =>
      `${['Her Imperial Ripeness', 'Его Сиятельство', 'Ο Μεγάλος Δούκας'][seat % 3]} ${NAMES[seat % 10]} the ${seat + 4}th of Orchard`,
  );
  names[5] = 'Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh';
  const game = await started(hub, { players: names.map((name) => ({ name })), floor: { seed: 5 } });
  const kiosk = await game.open('projector', 'kiosk');
  const rows = kiosk.getByRole('list', { name: 'Standings' }).locator('bdi');
  await expect(rows).toHaveText(names.map((name) => name.match(/\d+th/)?.[0] ?? name));
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [1920, 1080],
    [3840, 2160],
  ]) {
    await kiosk.setViewportSize({ width, height });
    const misfits = () =>
      rows.evaluateAll((names) =>
        names
          .filter((name) => {
            const { bottom, right } = name.getBoundingClientRect();
            return (
              bottom > innerHeight ||
              right > innerWidth ||
              parseFloat(getComputedStyle(name).fontSize) < innerHeight / 46
            );
          })
          .map((name) => `${name.textContent} at ${getComputedStyle(name).fontSize}`),
      );
    await expect.poll(misfits, { message: `${width}×${height}` }).toEqual([]);
    await expect(kiosk.getByRole('img', { name: 'Scan to follow' })).toBeInViewport({ ratio: 1 });
    await pictureOnDemand(kiosk, `${width}`);
  }
  const adjudicator = await game.join('tablet', 'adjudicator');
  for (const veto of await adjudicator.getByRole('button', { name: /^Veto: / }).all())
    await expect(veto).toBeInViewport({ ratio: 1 });
  await pictureOnDemand(adjudicator, 'console');
});

test('markup in a name, a title, a rule or a comment shows as text', quick('mornington'), async ({ hub }) => {
  const markup = (what) => `<img src=x onerror="throw 1"><i id=${what}>&amp;</i>`;
  const game = await started(hub, grid({}, [markup('name'), 'Blue']), markup('title'));
  await game.send(
    { type: 'propose', player: 'red', name: markup('rule'), text: '</script><script>throw 1</script>' },
    { type: 'adopt', rule: 1 },
    { type: 'comment', text: markup('comment') },
  );
  const pages = [
    await game.open('projector', 'kiosk'),
    await game.open('phone', 'watch'),
    await hub.join('laptop', hub.organiserCode),
  ];
  for (const who of ['adjudicator', 'commentator', 'red']) pages.push(await game.join('tablet', who));
  for (const page of pages) {
    await expect(page.locator('main')).toContainText(markup('name'));
    await expect(page.locator('img[src=x], #name, #title, #rule, #comment')).toHaveCount(0);
  }
  for (const text of ['title', 'rule', 'comment'].map(markup))
    await expect(pages[1].locator('main')).toContainText(text);
});

test(
  'the spectator page of a ten-player game in full swing loads in 50 KB, fonts aside',
  quick('mornington'),
  async ({ hub }) => {
    const game = await hub.demo('mornington', 10);
    await expect.poll(async () => (await hub.api(`/games/${game.id}`)).seq, { timeout: 300_000 }).toBeGreaterThan(400);
    await game.join('tablet', 'adjudicator');
    await game.send({ type: 'pause' });
    await weighSpectatorPage(game, 'mornington');
  },
);

test('the demo plays five sonnets to the end, and their spectator page loads in 50 KB too', async ({ hub }) => {
  const game = await hub.demo('rhetoric', 10);
  await expect.poll(async () => (await game.state()).status, { timeout: 300_000 }).toBe('finished');
  await weighSpectatorPage(game, 'rhetoric');
});
