import { Game, Hub } from './hub.js';
import { inspect } from './inspect.js';
import { button, expect, expectState, started, test } from './setup.js';

test('a downloaded backup carries the game to a laptop, whose organiser is asked about the codes and reissues them', async ({
  hub,
  browser,
}) => {
  const game = await started(hub);
  await game.join('phone', 'red');
  const { code } = await game.card('red');
  const organiser = await hub.join('phone', hub.organiserCode);
  await organiser.getByRole('link', { name: 'This hub' }).click();
  await button(organiser, 'Take a snapshot now').click();
  await expect(organiser.getByText(/^Saved in /)).toBeVisible();
  await inspect(organiser, 'backups');
  await game.send({ type: 'trade', player: 'red', to: 'blue', grapes: 2 });
  const [download] = await Promise.all([
    organiser.waitForEvent('download'),
    button(organiser, 'Download a backup').click(),
  ]);

  const laptop = new Hub(browser);
  laptop.restore(await download.path());
  try {
    await laptop.start();
    const rescuer = await laptop.join('phone', laptop.organiserCode);
    const review = rescuer.getByRole('region', { name: 'Restored from a backup' });
    await expect(button(review, /^Revoke code \d+, Red/)).toBeVisible();
    await inspect(rescuer, 'restored');
    await button(review, /^Revoke code \d+, Clerk/).tap();
    await button(review, 'New codes for this whole game').tap();
    await expect(review.getByRole('listitem')).toHaveText([/Organiser/]);
    await button(review, 'Keep the rest').tap();
    await expect(review).toBeHidden();
    const moved = new Game(laptop, game.id);
    expect(await moved.card('clerk')).toBeUndefined();
    await expect(laptop.api('/join', { code })).rejects.toThrow('unknown-code');

    const phone = await moved.join('phone', 'red');
    await button(phone, 'Propose').click();
    await expectState(moved, { players: { blue: { grapes: 7 } }, rules: [{ player: 'red' }] });
  } finally {
    await laptop.close();
  }
});
