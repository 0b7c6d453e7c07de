import { group, tab, write } from './lakkar.js';
import { connected } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, test } from './setup.js';
import { weighSpectatorPage } from './weigh.js';

const AGENTS = [
  { id: 'p1', name: 'Sabeth Oum', role: 'Diplomat', poles: ['Candour', 'Charm'] },
  { id: 'p2', name: 'Harl Dekker', role: 'Mercenary', poles: ['Soldier', 'Penitent'] },
  { id: 'p3', name: 'Ikthessa', role: 'Local recruit', poles: ['Homeland', 'Utopia'] },
];
const NOTE = 'Ikthessa reports to the Spymaster';

test('an episode goes from making the cell to the bennies, and the next opens after a restart', async ({ hub }) => {
  test.slow();
  const organiser = await hub.join('laptop', hub.organiserCode);
  await organiser.getByRole('combobox', { name: 'Game' }).selectOption('lakkar');
  await organiser.getByLabel('Players 3 to 8').fill('Aleph\nBeth\nGimel');
  await expect(organiser.getByLabel('Private')).toBeChecked();
  await button(organiser, 'Make the game').click();
  await expect(button(organiser, 'Open to spectators')).toBeVisible();
  await organiser.close();

  const game = await hub.firstGame();
  const moderator = await game.join('tablet', 'adjudicator');
  const phones = [await game.join('phone', 'p1'), await game.join('phone', 'p2'), await game.join('phone', 'p3')];
  const [sabeth, harl, ikthessa] = phones;
  const screens = { moderator, p1: sabeth, p2: harl, p3: ikthessa };
  await tab(moderator, 'Table');
  await button(moderator, 'Open to spectators').click();
  await expect(button(moderator, 'Close to spectators')).toBeVisible();
  const kiosk = await game.open('projector', 'kiosk');

  async function call(who, mode, cast, place) {
    for (let caller; (caller = (await game.state()).caller) !== who;)
      await game.send({ type: 'pass', player: caller === 'moderator' ? undefined : caller });
    const page = screens[who];
    await button(page, 'Call a scene').click();
    await button(page, mode).click();
    for (const name of cast) await button(group(page, 'Who is there'), name).click();
    await page.getByLabel('Where').fill(place);
    if (place === 'The roof') await inspect(page, 'phone-call');
    await button(page, 'Begin the scene').click();
    await expect(kiosk.getByRole('region', { name: 'The scene' })).toContainText(place);
  }
  async function settle(page, verdict) {
    await button(page, verdict).click();
    await expectState(game, { phase: 'calling' });
  }

  await test.step('the cell is made', async () => {
    await button(sabeth, 'Culture names').click();
    await group(sabeth, 'Suggested names').getByRole('button').first().click();
    await expect(sabeth.getByLabel('In full')).toHaveValue(/^\w+-\w+sa \w+ \w+ \w+ dam \w+$/);
    const everybody = (act) => Promise.all(phones.map((phone, seat) => act(phone, AGENTS[seat], seat)));
    await everybody(async (phone, { name, role, poles }) => {
      await write(phone.getByRole('textbox', { name: 'Name', exact: true }), name);
      await button(phone, role).click();
      await write(phone.getByLabel('Desire'), 'To be forgiven');
      await write(phone.getByLabel('One pole'), poles[0]);
      await write(phone.getByLabel('The other'), poles[1]);
    });
    await everybody(async (phone, agent, seat) => {
      await button(group(phone, 'A past with'), AGENTS[(seat + 1) % 3].name).click();
      await phone.getByLabel('What happened').fill('We blew the bridge at Ossuk.');
      await button(phone, 'Add this past').click();
      for (const { name } of AGENTS.filter((other) => other !== agent)) {
        await write(group(phone, `From ${name}`).getByLabel('I want'), 'Respect');
        await write(group(phone, `From ${name}`).getByLabel('Why not'), 'I have seen you run');
      }
    });
    await everybody((phone) => expect(phone.getByText('This sheet is whole')).toBeVisible());
    await inspect(sabeth, 'phone-sheet');
    await tab(harl, 'Cell');
    await write(harl.getByLabel('The cruelty'), 'The dead are woken to work off their debts.');
    await button(group(harl, 'Relationship map'), 'Ikthessa').click();
    await expect(harl.getByRole('region', { name: 'Profile' })).toContainText('Homeland or Utopia');
    await inspect(harl, 'phone-cell');
    await everybody((phone) => tab(phone, 'Now'));
  });

  await test.step('the moderator prepares', async () => {
    await tab(moderator, 'Guide');
    await moderator.getByRole('searchbox').fill('teleport');
    await expect(moderator.getByRole('heading', { level: 3 })).toHaveText(['Displacer', 'Memoryform']);
    await tab(moderator, 'Notes');
    await moderator.getByLabel('A new note').fill(NOTE);
    await button(moderator, 'Keep the note').click();
    await tab(moderator, 'Story');
    await moderator.getByLabel('A new character').fill('Empress Vorukka');
    await button(moderator, 'Introduce').click();
    await button(moderator, 'They’re Onto Us').click();
    await button(moderator, 'Bring it into play').click();
    await button(moderator, 'Going Native').click();
    await inspect(moderator, 'console-story');
    await button(moderator, 'Open the episode').click();
    await expectState(game, {
      status: 'playing',
      background: expect.arrayContaining([
        expect.objectContaining({ prompt: 'cruelty', answer: expect.stringContaining('debts') }),
      ]),
    });
  });

  await test.step('two refusals pay for a force, and somebody pauses', async () => {
    await call('p1', 'Dramatic', ['Harl Dekker'], 'The roof');
    await settle(harl, 'Refused');
    await call('moderator', 'Dramatic', ['Sabeth Oum', 'Empress Vorukka'], 'The orchid house');
    await settle(moderator, 'Refused');
    await call('p1', 'Dramatic', ['Ikthessa'], 'The night train');
    await button(sabeth, 'Force a concession').click();
    await expect(button(ikthessa, 'Refused')).toBeHidden();
    await inspect(ikthessa, 'phone-scene');
    await button(harl, 'Pause').click();
    for (const page of [...phones, kiosk])
      await expect(page.getByText('Somebody has asked for a moment')).toBeVisible();
    await inspect(moderator, 'console-paused');
    await button(moderator, 'Resume').click();
    await settle(ikthessa, 'Granted');
    await expectState(game, { players: { p1: { hand: { drama: 0 } }, p3: { hand: { drama: 2 } } } });
  });

  await test.step('a job is done with cards', async () => {
    await call('p2', 'Procedural', ['Ikthessa'], 'The Ministry of Arrears');
    await button(moderator, /^yellow/i).click();
    await button(harl, /^green/i).click();
    await inspect(ikthessa, 'phone-procedure');
    await button(ikthessa, /^red/i).click();
    await expect(kiosk.getByRole('list', { name: 'The cards' }).getByRole('listitem')).toHaveCount(4);
    await inspect(kiosk, 'kiosk-procedure');
    await button(moderator, 'Reveal the token').click();
    await expect(kiosk.getByRole('region', { name: 'The last scene' })).toContainText('The token was yellow');
  });

  await test.step('the table votes', async () => {
    await button(moderator, 'End the episode, and vote').click();
    for (const [id, page] of Object.entries(screens)) {
      const ballot = page.getByRole('region', { name: 'Your ballot' });
      for (const { name } of AGENTS.filter((agent) => agent.id !== id))
        await ballot.getByRole('button', { name }).click();
      if (id === 'p1') await inspect(page, 'phone-ballot');
      await button(page, 'Cast my ballot').click();
    }
    await button(moderator, 'Count the vote').click();
    // Sabeth has 3; Harl has 5, and Ikthessa 7 less her 2 tokens.
    await expect(harl.getByRole('table').getByText('gains a benny')).toHaveCount(3);
  });

  await test.step('another evening', async () => {
    await hub.kill();
    await hub.start();
    for (const page of [moderator, harl]) await page.reload().then(() => connected(page));
    await tab(moderator, 'Notes');
    await expect(moderator.getByLabel('Note 1')).toHaveValue(NOTE);
    await button(moderator, 'Archaeotech').click();
    await button(moderator, 'Open the episode').click();
    await expect(harl.getByRole('heading', { level: 1 })).toHaveText('Episode 2 · Archaeotech');
    await button(harl, 'Spend a benny').click();
    await button(harl, 'Take back the green token').click();
    await expectState(game, {
      players: {
        p2: { hand: { bennies: 0 } },
        p3: { hand: { drama: 0, bennies: 1, procedural: ['green', 'yellow'] } },
      },
    });
    const chronicle = await hub.open('laptop', `/api/games/${game.id}/chronicle.html`);
    await expect(chronicle.locator('body')).toContainText('Sabeth Oum forced a concession from Ikthessa');
    await expect(chronicle.locator('body')).not.toContainText(NOTE);
  });
});

test('the demo can be watched, and its spectators’ page loads in 50 KB', async ({ hub }) => {
  const game = await hub.demo('lakkar', 1000);
  const spectator = await weighSpectatorPage(game, 'lakkar');
  await inspect(spectator, 'watch');
  await inspect(await game.open('projector', 'kiosk'), 'kiosk');
  await inspect(await hub.open('phone', '/rules/lakkar'), 'rules');

  await hub.api(`/games/${game.id}/privacy`, { private: true }, 'PUT');
  await expect(spectator.getByRole('heading', { name: 'This screen takes a code' })).toBeVisible();
});
