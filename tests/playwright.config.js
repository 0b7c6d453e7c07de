import { defineConfig } from '@playwright/test';
import { launchOptions } from './browser/hub.js';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results',
  workers: 2,
  fullyParallel: true,
  // These only end a test that has failed, so they allow for a very busy machine.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  // Animations are drawn in software, which is costly. The tests that are about them turn them on.
  use: { launchOptions, actionTimeout: 60_000, navigationTimeout: 60_000, contextOptions: { reducedMotion: 'reduce' } },
});
