import { readFileSync } from 'node:fs';
import { connected } from './hall.js';
import { expect, place, started, test } from './scene.js';
import { joinIn } from './stands.js';

test('the big screen of a private game shows an approved photo', async ({ hall }) => {
  const game = await started(hall);
  await game.send(place('red', 'j', { infantry: 1 }));
  await joinIn(game, 1, { type: 'volunteer', willing: true });
  await hall.api(`/games/${game.id}/summons`, { commission: 'j' });
  const { offerings } = await joinIn(game, 1, readFileSync(new URL('../../docs/pictures/pad.png', import.meta.url)));
  const [{ number }] = offerings;
  await hall.api(`/games/${game.id}/offerings/${number}`, undefined, 'PUT');
  await hall.api(`/games/${game.id}/privacy`, { private: true }, 'PUT');

  const kiosk = await game.join('laptop', 'clerk');
  await kiosk.goto(`${hall.secureOrigin}/kiosk/${game.id}`);
  await connected(kiosk);
  await hall.api(`/games/${game.id}/cue`, { kind: 'photo', photo: number }, 'PUT');
  const photo = kiosk.getByRole('img', { name: 'A spectator’s photo' });
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});
