/** OBS 28 to 30 show the overlay and the big screen in Chromium 103, so those may use nothing newer. */
import { readdirSync, readFileSync } from 'node:fs';
import { lackingInScript, lackingInStyles, lacksProperty } from './compatibility.js';
import { expect, grid, quick, RULESETS, test } from './setup.js';

const SOURCE = new URL('../../kiosk/src/', import.meta.url);
const HARMLESS = [
  // Without it, lines only break less evenly.
  /^text-wrap:balance$/,
  // Rhetoric's own, and not an iterator's.
  /^\.take\(\)$/,
  // These are for a sheet or a late tap, which those screens never have.
  /^body:has\(dialog\[open\]\) \.floats/,
  /^\.showPopover\(\)$/,
];

test('the overlay and the big screen of every game use nothing that Chromium 103 lacks', quick(), async ({ hub }) => {
  const [page, files] = [await hub.open('laptop'), new Map()];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && files.set(response.url(), response));
  const found = new Set();
  async function look(address, sign) {
    await page.goto(hub.origin + address);
    await page.locator(sign).first().waitFor({ state: 'attached' });
    for (const [url, response] of files) {
      const lacking = (url.endsWith('.css') ? lackingInStyles : lackingInScript)(await response.text());
      for (const use of lacking)
        if (!HARMLESS.some((pattern) => pattern.test(use))) found.add(`${use} in ${url.split('/').at(-1)}`);
    }
    expect(files.size).toBeGreaterThan(2);
    files.clear();
  }

  await look('/screen', 'main');
  for (const ruleset of RULESETS) {
    const players = ['Red', 'Blue', 'Gold'].slice(ruleset === 'one-night' ? 1 : 0).map((name) => ({ name }));
    const setup = ruleset === 'mornington' ? grid() : { players };
    const { id } = await hub.api('/games', { ruleset, setup, private: false });
    for (const screen of ['kiosk', 'overlay']) await look(`/${screen}/${id}`, 'main');
  }
  expect([...found]).toEqual([]);
});

test('no component sets a style that Chromium 103 lacks', quick(), () => {
  const components = readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith('.svelte'));
  const uses = components.flatMap((name) =>
    [...readFileSync(new URL(name, SOURCE), 'utf8').matchAll(/\sstyle:([a-z-]+)/g)].map(([, style]) => [name, style]),
  );
  expect(uses.length).toBeGreaterThan(10);
  expect(uses.filter(([, style]) => lacksProperty(style))).toEqual([]);
});

test('the check knows the new from the old', quick(), () => {
  const styles = ['a{scale:2}', 'a:has(b){top:0}', 'a{top:1cqw}', '@container (width>0){a{top:0}}', 'a{b{top:0}}'];
  styles.push(
    'a{color:color-mix(in srgb,red,blue)}',
    'a{top:0;top:round(var(--a),1px)}',
    'a{grid-template-rows:subgrid}',
  );
  expect(styles.filter((css) => lackingInStyles(css).length === 0)).toEqual([]);
  expect(lackingInStyles('a{inset:0;top:1vh;top:1dvh}@supports (scale:2){a{scale:2}}')).toEqual([]);
  const scripts = ['a.toSorted()', 'a.with(0,1)', 'Object.groupBy(a,b)', 'AbortSignal.any(a)', 'new Float16Array()'];
  expect(scripts.filter((script) => lackingInScript(script).length === 0)).toEqual([]);
  expect(lackingInScript('a.findLast(b)?.at(-1);AbortSignal.timeout(1)')).toEqual([]);
  expect(() => lackingInScript('/a/v')).toThrow();
});
