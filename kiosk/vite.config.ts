import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, normalizePath, type Plugin } from 'vite';

const root = normalizePath(import.meta.dirname);
const watchOf = (ruleset: string): string => `${root}/src/games/${ruleset}/Watch.svelte`;

/** Adds a build of `watch/RULESET.html`, which shares no chunk with any other page. */
function spectatorPage(ruleset: string): Plugin {
  const [name, page] = [`watch_${ruleset.replaceAll('-', '_')}`, `${root}/watch/${ruleset}.html`];
  const build = { emptyOutDir: false, copyPublicDir: false, rolldownOptions: { input: page } };
  const modules: Record<string, string> = { [page]: page, 'virtual:watch': watchOf(ruleset) };
  return {
    name,
    apply: 'build',
    config: () => ({ environments: { [name]: { consumer: 'client', build } } }),
    applyToEnvironment: (environment) => environment.name === name,
    resolveId: (id) => modules[id],
    load: (id) => (id === page ? readFileSync(`${root}/index.html`, 'utf8').replace('main.ts', 'spectator.ts') : null),
  };
}

/** Adds a build of the published site's replay. A page in a folder may load no module, so it is one plain script. */
const site: Plugin = {
  name: 'site',
  apply: 'build',
  config() {
    const assetFileNames = ({ names }: { names: string[] }): string =>
      names[0]?.endsWith('.css') ? 'assets/site-[hash].css' : 'assets/[name]-[hash][extname]';
    const output = { format: 'iife', entryFileNames: 'assets/site-[hash].js', assetFileNames } as const;
    const rolldownOptions = { input: `${root}/src/site.ts`, output };
    const build = { emptyOutDir: false, copyPublicDir: false, cssCodeSplit: false, rolldownOptions };
    return { environments: { site: { consumer: 'client', build } } };
  },
};

/** No page is rendered on the hub. With this constant, the bundler drops Svelte's code for hydrating such pages. */
const neverHydrate: Plugin = {
  name: 'never-hydrate',
  transform: {
    filter: { id: /svelte\/src\/internal\/client\/dom\/hydration\.js$/ },
    handler: (code) => code.replace('let hydrating =', 'const hydrating =').replace('hydrating = value;', ''),
  },
};

const rulesets = readdirSync(`${root}/src/games`).filter((folder) => existsSync(watchOf(folder)));

export default defineConfig({
  plugins: [svelte(), neverHydrate, rulesets.map(spectatorPage), site],
  builder: {
    sharedConfigBuild: true,
    // One process builds every page. The main one comes first, because it empties the output folder.
    async buildApp(builder) {
      const pages = Object.values(builder.environments).filter(({ config }) => config.consumer === 'client');
      for (const page of pages) await builder.build(page);
    },
  },
  build: {
    // OBS 28 to 30 have Chromium 103. The others are Vite's defaults.
    target: ['chrome103', 'firefox114', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  // `npm run dev` reloads as you edit, against a hub on its default port.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
