import { button, expect, started, test } from './setup.js';

/** Whether the picture decoded from the SPI bytes is the game's latest. */
async function showsGame(hall, game) {
  const api = `http://127.0.0.1:${new URL(hall.origin).port}/api`;
  const headers = { Authorization: `Bearer ${hall.token}` };
  const file = async (path) => Buffer.from(await (await fetch(api + path, { headers })).arrayBuffer());
  return (await file('/bench/panel.png')).equals(await file(`/games/${game.id}/board.png`));
}

for (const size of ['phone', 'laptop']) {
  test(`on a ${size} the bench shows the panel live, and a pulled cable is reported and mended`, async ({ hall }) => {
    const game = await started(hall);
    const organiser = await hall.join(size, hall.organiserCode);
    await expect(organiser.getByText(/trade panel life for speed/)).toBeVisible();
    const bench = await organiser.context().newPage();
    await bench.goto(`${hall.secureOrigin}/bench`);
    const glass = bench.getByRole('img', { name: 'What the e-ink panel shows' });
    const partials = bench.getByRole('definition').first();
    const keep = (page, name) => page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
    await expect(glass).toHaveJSProperty('naturalWidth', 800);
    await expect.poll(() => showsGame(hall, game)).toBe(true);
    await expect(bench.getByText('Asleep')).toBeVisible();

    const [picture, count] = [await glass.screenshot(), Number(await partials.textContent())];
    await game.send({ type: 'propose', player: 'red', name: 'The Tithe', text: 'Every tenth grape goes to the bank.' });
    await expect(partials).toHaveText(String(count + 1));
    await expect.poll(async () => picture.equals(await glass.screenshot())).toBe(false);
    expect(await bench.evaluate(() => document.documentElement.scrollWidth)).toBe(bench.viewportSize().width);
    await keep(bench, 'bench');

    await button(bench, 'Unplugged').click();
    await expect(bench.getByText(/no panel answers/)).toBeVisible();
    await expect(organiser.getByText(/The e-ink board is offline: no panel answers/)).toBeVisible();
    await keep(organiser, 'organiser');
    await button(bench, 'Working').click();
    await expect(bench.getByText(/no panel answers/)).toBeHidden();
  });
}
