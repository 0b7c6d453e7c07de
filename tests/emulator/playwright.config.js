import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: '.',
  outputDir: '../../test-results/emulator',
  workers: 1,
  // These only end a test that has failed, so they allow for a very busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
