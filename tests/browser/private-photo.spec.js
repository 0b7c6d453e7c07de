import { readFileSync } from 'node:fs';
import { connected } from './hub.js';
import { expect, place, started, test } from './setup.js';
import { sendAsFan } from './crowd.js';

test('the big screen of a private game shows an approved photo', async ({ hub }) => {
  const game = await started(hub);
  await game.send(place('red', 'j', { infantry: 1 }));
  await sendAsFan(game, 1, { type: 'volunteer', willing: true });
  await hub.api(`/games/${game.id}/summons`, { commission: 'j' });
  const { offerings } = await sendAsFan(game, 1, readFileSync(new URL('../../docs/pictures/pad.png', import.meta.url)));
  const [{ number }] = offerings;
  await hub.api(`/games/${game.id}/offerings/${number}`, undefined, 'PUT');
  await hub.api(`/games/${game.id}/privacy`, { private: true }, 'PUT');

  const kiosk = await game.join('laptop', 'clerk');
  await kiosk.goto(`${hub.secureOrigin}/kiosk/${game.id}`);
  await connected(kiosk);
  await hub.api(`/games/${game.id}/cue`, { kind: 'photo', photo: number }, 'PUT');
  const photo = kiosk.getByRole('img', { name: 'A spectator’s photo' });
  await expect.poll(() => photo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});
