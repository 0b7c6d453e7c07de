/** The parts of the hub that depend on the system: sockets, files, fonts and the C libraries. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { binary, connected } from '../browser/hub.js';
import { expect, grid, started, test } from '../browser/setup.js';

const comment = (text) => ({ type: 'comment', text });
const run = (...words) => execFileSync(binary, words, { encoding: 'utf8', maxBuffer: Infinity });

async function download(hub, path, body) {
  const request = { method: body ? 'POST' : 'GET', headers: { Authorization: `Bearer ${hub.token}` }, body };
  const answer = await fetch(`${hub.ownOrigin}/api${path}`, request);
  expect(answer.status, path).toBeLessThan(300);
  return Buffer.from(await answer.arrayBuffer());
}

test('it needs only the DLLs that Windows has, and carries its notices', () => {
  const exe = join(process.env.WORK, 'Our Téléchargements/adjudicator.exe');
  const headers = execFileSync('x86_64-w64-mingw32-objdump', ['-p', exe], { encoding: 'utf8', maxBuffer: Infinity });
  const libraries = Array.from(headers.matchAll(/DLL Name: (.*)\.dll/gi), ([, name]) => name.toLowerCase());
  const own =
    /^(api-ms-win-.*|advapi32|bcrypt(primitives)?|cfgmgr32|crypt32|iphlpapi|kernel32|msvcrt|ncrypt|ntdll|secur32|setupapi|shell32|userenv|ws2_32)$/;
  expect(libraries).toContain('kernel32');
  expect(libraries.filter((name) => !own.test(name))).toEqual([]);
  expect(headers).toMatch(/SizeOfStackReserve\s+0*800000\n/);
  const notices = run('notices');
  for (const part of ['svelte', 'apriltag-sys', 'opener', 'mingw-w64']) expect(notices).toContain(`======== ${part}`);
});

test('a spectator follows a game by WebSocket, through a kill and a restart', async ({ hub }) => {
  const game = await started(hub);
  const [phone, frames] = [await hub.open('phone'), []];
  phone.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
  await phone.goto(`${hub.origin}/watch/${game.id}`);
  await connected(phone);
  const console = await game.join('tablet', 'adjudicator');
  await game.send(comment('Tea at four.'));
  await expect(phone.getByText('Tea at four.').first()).toBeVisible();
  expect(frames.join()).toContain('Tea at four.');

  const commands = await game.commands();
  await hub.kill();
  await hub.start();
  expect(await game.commands()).toEqual(expect.arrayContaining(commands));
  await game.send(comment('Play resumes.'));
  await expect(phone.getByText('Play resumes.').first()).toBeVisible();
  expect(frames.join()).toContain('Play resumes.');
  await connected(console);
});

test('a snapshot is restored, and a redaction rewrites the older copies', async ({ hub }) => {
  const game = await started(hub);
  await game.send(comment('A rude remark.'));
  await hub.api('/backups', {});
  expect((await hub.api('/backups')).places).toMatchObject([{ fault: null }]);
  expect((await download(hub, '/backup.sqlite')).includes('A rude remark.')).toBe(true);
  await game.send(comment('After the snapshot.'));
  await hub.kill();
  expect(run('restore', '--data', hub.file('.'))).toContain('Games in it: 1');
  await hub.start();
  const log = JSON.stringify(await hub.api(`/games/${game.id}/log`));
  expect([log.includes('A rude remark.'), log.includes('After the snapshot.')]).toEqual([true, false]);

  await game.send({ type: 'redact', text: 'A rude remark.' });
  const holding = () =>
    readdirSync(hub.file('.'), { recursive: true })
      .filter((name) => /sqlite(-wal)?$/.test(name))
      .filter((name) => readFileSync(hub.file(name)).includes('A rude remark.'));
  await expect(() => expect(holding()).toEqual([])).toPass();
  expect((await hub.api('/backups')).uncleaned).toEqual([]);
});

test('a game is exported while the hub runs, and imported by the command and by the page', async ({ hub }) => {
  const game = await started(hub, grid(), 'Zoë’s <final>: 1/2?');
  await game.send(comment('Ærøskøbing, 東京.'));
  const [file, elsewhere] = [hub.file('Zoë’s game.json'), hub.file('elsewhere')];
  run('export', '--data', hub.file('.'), '--out', file);
  expect(run('import', '--data', elsewhere, file).trim()).toBe(game.id);
  expect(run('export', '--data', elsewhere)).toBe(readFileSync(file, 'utf8'));

  const state = await game.state();
  await hub.kill();
  await hub.start(['serve', '--data', hub.file('third')]);
  hub.token = readFileSync(hub.file('third/organiser.token'), 'utf8').trim();
  await download(hub, '/import', readFileSync(file));
  expect((await game.state()).territories).toEqual(state.territories);
  expect(JSON.stringify(await hub.api(`/games/${game.id}/log`))).toContain('Ærøskøbing, 東京.');
});

test('the chronicle is a PDF with the game in it', async ({ hub }) => {
  const game = await started(hub, grid(), 'The Windows Final');
  const input = await download(hub, `/games/${game.id}/chronicle.pdf`);
  expect(execFileSync('pdftotext', ['-', '-'], { input }).toString()).toMatch(/The Windows Final/i);
});

test("a label's markers are read in a photo", async ({ hub }) => {
  const game = await started(hub);
  const png = await download(hub, `/games/${game.id}/marker.png?territory=b&holder=blue`);
  const page = await hub.open('laptop');
  await page.setContent(`<img src="data:image/png;base64,${png.toString('base64')}">`);
  const sighting = await download(hub, `/games/${game.id}/sighting`, await page.screenshot({ type: 'jpeg' }));
  expect(JSON.parse(sighting).seen).toEqual({ b: 'blue' });
});
