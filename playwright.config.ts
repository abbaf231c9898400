import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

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
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--no-proxy-server',
        '--disable-gpu',
        // Fewer processes pass fewer messages, and a page lives too briefly for idle-time tidying to pay.
        '--in-process-gpu',
        '--enable-features=NetworkServiceInProcess2',
        '--disable-site-isolation-trials',
        '--disable-v8-idle-tasks',
        // table.test is loopback under a name that, like a phone on Wi-Fi, is not a secure context.
        '--host-resolver-rules=MAP table.test 127.0.0.1',
        // A test's pages close before optimised code has paid for its compiling.
        '--js-flags=--max-optimized-bytecode-size=0,--no-maglev',
      ],
    },
  },
});
