import { pictureOnDemand } from './inspect.js';
import { button, expect, started, test } from './setup.js';

/** Whether the picture decoded from the SPI bytes is the game's latest. */
async function showsGame(hub, game) {
  const api = `http://127.0.0.1:${new URL(hub.origin).port}/api`;
  const headers = { Authorization: `Bearer ${hub.token}` };
  const file = async (path) => Buffer.from(await (await fetch(api + path, { headers })).arrayBuffer());
  return (await file('/bench/panel.png')).equals(await file(`/games/${game.id}/board.png`));
}

for (const size of ['phone', 'laptop']) {
  test(`on a ${size} the bench shows the panel live, and a pulled cable is reported and mended`, async ({ hub }) => {
    const game = await started(hub);
    const organiser = await hub.join(size, hub.organiserCode);
    await expect(organiser.getByText(/trade panel life for speed/)).toBeVisible();
    const bench = await organiser.context().newPage();
    await bench.goto(`${hub.secureOrigin}/bench`);
    const glass = bench.getByRole('img', { name: 'What the e-ink panel shows' });
    const partials = bench.getByRole('definition').first();
    await expect(glass).toHaveJSProperty('naturalWidth', 800);
    await expect.poll(() => showsGame(hub, game)).toBe(true);
    await expect(bench.getByText('Asleep')).toBeVisible();

    const [picture, count] = [await glass.screenshot(), Number(await partials.textContent())];
    await game.send({ type: 'propose', player: 'red', name: 'The Tithe', text: 'Every tenth grape goes to the bank.' });
    await expect(partials).toHaveText(String(count + 1));
    await expect.poll(async () => picture.equals(await glass.screenshot())).toBe(false);
    expect(await bench.evaluate(() => document.documentElement.scrollWidth)).toBe(bench.viewportSize().width);
    await pictureOnDemand(bench, 'bench');

    await button(bench, 'Unplugged').click();
    await expect(bench.getByText(/no panel answers/)).toBeVisible();
    await expect(organiser.getByText(/The e-ink board is offline: no panel answers/)).toBeVisible();
    await pictureOnDemand(organiser, 'organiser');
    await button(bench, 'Working').click();
    await expect(bench.getByText(/no panel answers/)).toBeHidden();
  });
}
