import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/browsers',
  workers: 1,
  // These only end a test that has failed, so they allow for a very busy machine.
  timeout: 300_000,
  expect: { timeout: 30_000, toPass: { timeout: 60_000 } },
  reporter: 'list',
});
