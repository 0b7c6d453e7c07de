import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const games = readdirSync(new URL('kiosk/src/games', import.meta.url));
/** The folders of kiosk/src, lowest first. A folder may import only from the lines above its own. */
const layers = [['api'], ['ui'], ['big-screen', 'floor-editor'], games.map((game) => `games/${game}`), ['pages']];

/** Refuses a static or dynamic import whose path climbs out of `folder` and into one of `others`. */
function forbidImports(folder, others) {
  const names = others.flatMap((other) => other.split('/')).join('|');
  const selector = `Literal.source[value=/^(\\.\\.\\u002F)+(${names})\\u002F/]`;
  const message = `${folder} may not import from ${others.join(', ')}.`;
  return {
    files: [`kiosk/src/${folder}/**/*.{ts,svelte}`],
    rules: { 'no-restricted-syntax': ['error', { selector, message }] },
  };
}

const importsRunOneWay = layers.slice(0, -1).flatMap((layer, index) =>
  layer.map((folder) =>
    forbidImports(
      folder,
      layers
        .slice(index)
        .flat()
        .filter((other) => other !== folder),
    ),
  ),
);

export default defineConfig(
  { ignores: ['target', 'test-results', 'kiosk/dist', 'kiosk/.svelte-check', 'kiosk/src/api/generated.ts'] },
  js.configs.recommended,
  {
    files: ['kiosk/**/*.{ts,svelte}'],
    extends: [ts.configs.strict, svelte.configs.recommended],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  importsRunOneWay,
  { files: ['*.js', 'tests/**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
