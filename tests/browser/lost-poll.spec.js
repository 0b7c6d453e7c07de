import { series } from './lakkar.js';
import { connected } from './hub.js';
import { expect, test } from './setup.js';

/** No socket opens, and the answer that brings one change is lost and asked for again, as a browser does unbidden. */
function loseAChange() {
  window.WebSocket = class {
    send() {}
    close() {}
  };
  const { fetch } = window;
  window.fetch = async (address, call) => {
    const answer = await fetch(address, call);
    if (window.hasLost || address !== '/api/feed' || !(await answer.clone().text()).includes('"change"')) return answer;
    window.hasLost = true;
    return fetch(address, call);
  };
}

test('a screen that is fed by plain requests notices a lost answer, and catches up', async ({ hub }) => {
  const game = await series(hub);
  const phone = await game.join('phone', 'ann');
  await phone.addInitScript(loseAChange);
  await phone.reload();
  await connected(phone);
  await game.send({ type: 'start', theme: 'Going Native' });
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Episode 1 · Going Native');
  expect(await phone.evaluate(() => window.hasLost)).toBe(true);
});
