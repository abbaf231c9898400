import { defineConfig } from '@playwright/test';
import { SHORT_LIVED } from './e2e/support/launch.ts';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  // A test that passes only on a second try is listed as flaky.
  retries: process.env['CI'] ? 2 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: SHORT_LIVED,
  },
});
