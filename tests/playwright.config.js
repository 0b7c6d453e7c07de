import { defineConfig } from '@playwright/test';
import { launchOptions } from './browser/hub.js';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  workers: 2,
  // Bounds on a test that has failed. Nothing is timed against them.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions, actionTimeout: 20_000 },
});
