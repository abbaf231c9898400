import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: '100%',
    // Random play makes much short-lived garbage, which a larger nursery collects far less often.
    execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
    expect: { requireAssertions: true },
  },
});
