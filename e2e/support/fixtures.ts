import { readFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';
import type { State } from '../../src/engine/state.ts';
import { postCampaign } from '../../test/live/client.ts';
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
    const isNetwork = /Failed to load resource|WebSocket connection|script was not fetched/.test(
      message.text(),
    );
    if (message.type() === 'error' && !isNetwork) faults.push(message.text());
  });
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith('http') && !/^(localhost|127\.[\d.]+|table\.test)$/.test(hostname))
      faults.push(request.url());
  });
  return faults;
}

/** What axe finds wrong with the page, wherever it is scrolled to. */
export async function violationsOn(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(readFileSync(AXE, 'utf8'));
  return page.evaluate(async () => {
    await document.fonts.ready;
    // axe takes whatever is scrolled half under a sticky bar for too small a target, so each is judged in its own place.
    const sticky = [...document.querySelectorAll('*')].filter(
      (each) => getComputedStyle(each).position === 'sticky',
    );
    const unstuck = new CSSStyleSheet();
    unstuck.replaceSync(
      '[data-unstuck] { inset: auto !important } [data-unstuck] > .button { position: static !important }',
    );
    document.adoptedStyleSheets = [unstuck];
    for (const each of sticky) each.toggleAttribute('data-unstuck', true);
    const { violations } = await axe.run({
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    });
    for (const each of sticky) each.removeAttribute('data-unstuck');
    document.adoptedStyleSheets = [];
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  });
}

export async function expectAccessible(page: Page) {
  expect(await violationsOn(page)).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, 'the page scrolls sideways').toBeLessThanOrEqual(0);
}

type Fixtures = {
  table: TablePage;
  /** Puts a campaign on the server, opens one of its screens as the GM, and gives its id. */
  begin: (state: State, path?: string) => Promise<string>;
  ownServer: TestServer;
};

/** `server` is shared by a worker's tests. A test that kills its server takes `ownServer` instead. */
export const test = base.extend<Fixtures, { server: TestServer }>({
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
  begin: ({ server, table: { page } }, use) =>
    use(async (state, path = 'play') => {
      const id = await postCampaign(server.url, state);
      await page.goto(`/#/server/${id}/${path}`);
      // The campaign that was open before is there until this one has come.
      await page.locator(`.screen-tabs a[href*="/${id}/"]`).first().waitFor();
      return id;
    }),
  async table({ page, browser }, use) {
    const faults = watchForFaults(page);
    await use(await TablePage.on(page));
    // Phones and TVs that are left open would go on drawing through the worker's later tests.
    const others = browser.contexts().filter((each) => each !== page.context());
    await Promise.all(others.map((each) => each.close()));
    expect(faults).toEqual([]);
  },
});
