import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

/** Builds `watch/RULESET.html` alone, so that it shares no chunk: the usual page with that game's `spectator.ts`. */
function spectatorPage(ruleset: string): Plugin {
  const page = `watch/${ruleset}.html`;
  let root = '';
  return {
    name: 'spectator-page',
    config: () => ({ build: { emptyOutDir: false, rolldownOptions: { input: page } } }),
    configResolved: (config) => {
      root = config.root;
    },
    resolveId: (id) => (id.endsWith(page) ? `${root}/${page}` : undefined),
    async load(id) {
      if (!id.endsWith(page)) return undefined;
      const usual = await this.fs.readFile(`${root}/index.html`, { encoding: 'utf8' });
      return usual.replace('/src/main.ts', `/src/${ruleset}/spectator.ts`);
    },
  };
}

export default defineConfig(({ command, mode }) => ({
  plugins: [svelte(), command === 'build' && mode !== 'production' && spectatorPage(mode)],
  // OBS 28 to 30 have Chromium 103. The others are Vite's defaults.
  build: {
    target: ['chrome103', 'firefox114', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  // `npm run dev` reloads as you edit, against a hub on its default port.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
}));
