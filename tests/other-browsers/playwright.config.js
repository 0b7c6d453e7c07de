import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/browsers',
  workers: 1,
  // Bounds on a test that has failed. Nothing is timed against them.
  timeout: 300_000,
  expect: { timeout: 30_000, toPass: { timeout: 60_000 } },
  reporter: 'list',
});
