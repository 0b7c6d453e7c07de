import { defineConfig } from '@playwright/test';
import browserTests from '../playwright.config.js';

export default defineConfig(browserTests, {
  testDir: '.',
  outputDir: '../../test-results/windows',
  workers: 1,
  fullyParallel: false,
  timeout: 240_000,
});
