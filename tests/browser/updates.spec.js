import { readFileSync, writeFileSync } from 'node:fs';
import { inspect } from './inspect.js';
import { button, expect, grid, quick, started, test } from './setup.js';

const NAME = 'adjudicator_0.2.0+20270314.101500_arm64.deb';
const PACKAGE = '!<arch>\ndebian-binary   and the rest';

/** The test plays the part of the service that installs the package. */
async function restart(hub, version, report) {
  await hub.kill();
  if (report) writeFileSync(hub.file('update.report'), report);
  await hub.serveWith('--appliance', '--package-version', version);
}

for (const size of ['phone', 'laptop']) {
  test(
    `an update warns of a game in play, and says how it went, on a ${size}`,
    size === 'phone' ? quick() : {},
    async ({ hub }) => {
      await started(hub, grid(), 'Heat 1');
      const page = await hub.join(size, hub.organiserCode);
      const panel = page.getByRole('region', { name: 'Updates' });
      const choose = (text) =>
        panel
          .getByLabel('Choose a newer package')
          .setInputFiles({ name: NAME, mimeType: '', buffer: Buffer.from(text) });
      await Promise.all([
        page.waitForResponse('**/api/hub/update'),
        page.getByRole('link', { name: 'This hub' }).click(),
      ]);
      await expect(button(page, 'Shut down')).toBeVisible();
      await expect(panel).toBeHidden();

      await restart(hub, '0.1.0');
      await choose('A shopping list');
      await expect(page.getByRole('dialog')).toContainText('Heat 1 is in play.');
      await inspect(page, 'asking');
      await button(page, 'Install during play').click();
      await expect(panel).toContainText('That file is not a package.');

      await choose(PACKAGE);
      await button(page, 'Install during play').dblclick();
      await expect(panel).toContainText('Checking the package…');
      await expect(panel.getByLabel('Choose a newer package')).toBeHidden();
      expect(readFileSync(hub.file('update.deb'), 'utf8')).toBe(PACKAGE);
      await inspect(page, 'checking');

      await restart(hub, '0.2.0', 'installed\nVersion 0.2.0 is installed.\n');
      await expect(panel).toContainText('Version 0.2.0 is installed.');
      await inspect(page, 'installed');
      await button(page, 'Reload this page').click();
      await expect(panel.getByText('Choose a newer package')).toBeVisible();
    },
  );
}
