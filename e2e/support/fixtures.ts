import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import { TestServer } from './server.ts';
import { TablePage } from './table-page.ts';

export { expect };

const AXE = 'node_modules/axe-core/axe.min.js';
declare const axe: typeof Axe;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** Collects what must never happen: an uncaught error, a missing message, a request to another host. */
export function watchForFaults(page: Page): string[] {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    const isNetwork = /Failed to load resource|WebSocket connection/.test(message.text());
    if (message.type() === 'error' && !isNetwork) faults.push(message.text());
  });
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && !/^(localhost|127\.[\d.]+|table\.test)$/.test(hostname))
      faults.push(request.url());
  });
  return faults;
}

export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(readFileSync(AXE, 'utf8'));
  const { violations, overflow } = await page.evaluate(async () => {
    // axe takes whatever is scrolled half under the sticky buttons for too small a target.
    const unstuck = new CSSStyleSheet();
    unstuck.replaceSync('.form-buttons { position: static !important }');
    document.adoptedStyleSheets = [unstuck];
    const results = await axe.run({
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    });
    document.adoptedStyleSheets = [];
    return {
      violations: results.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
      overflow: document.documentElement.scrollWidth - innerWidth,
    };
  });
  expect(violations).toEqual([]);
  expect(overflow, 'the page scrolls sideways').toBeLessThanOrEqual(0);
}

/** `server` is shared by a worker's tests. A test that kills its server takes `ownServer` instead. */
export const test = base.extend<{ table: TablePage; ownServer: TestServer }, { server: TestServer }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await new TestServer().start();
      await use(server);
      await server.dispose();
    },
    { scope: 'worker' },
  ],
  // oxlint-disable-next-line no-empty-pattern -- as above
  async ownServer({}, use) {
    const server = await new TestServer().start();
    await use(server);
    await server.dispose();
  },
  baseURL: ({ server }, use) => use(server.url),
  async table({ page, browser }, use) {
    const faults = watchForFaults(page);
    await use(await TablePage.on(page));
    // Phones and TVs that are left open would go on drawing through the worker's later tests.
    const others = browser.contexts().filter((each) => each !== page.context());
    await Promise.all(others.map((each) => each.close()));
    expect(faults).toEqual([]);
  },
});
