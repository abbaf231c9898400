import type { Browser } from '@playwright/test';
import { connect, takeSeat, viewOf } from '../../test/live/client.ts';
import { expect, PHONE, watchForFaults } from './fixtures.ts';
import { TablePage } from './table-page.ts';

const BUZZES = () => {
  const buzzes: unknown[] = [];
  Object.assign(window, { buzzes });
  navigator.vibrate = (pattern) => buzzes.push(pattern) > 0;
};

export const KEEP_SOCKET = () => {
  window.WebSocket = class extends WebSocket {
    constructor(url: string) {
      super(url);
      Object.assign(window, { socket: this });
    }
  };
};

export async function device(browser: Browser, link: string, options: object = PHONE) {
  const page = await (await browser.newContext(options)).newPage();
  const faults = watchForFaults(page);
  await page.addInitScript(BUZZES);
  await page.addInitScript(KEEP_SOCKET);
  const table = await TablePage.on(page);
  await page.goto(link);
  return Object.assign(table, { faults });
}

export async function join(browser: Browser, link: string, name: string) {
  const phone = await device(browser, link);
  const { page } = phone;
  await expect(page.locator('[data-join]')).toBeDisabled();
  const free = page.locator('[data-hero]:enabled').first();
  const hero = await free.locator('b').innerText();
  await free.click();
  await page.getByLabel('Your name').fill(name);
  await page.locator('[data-join]').click();
  await expect(page.locator('.play')).toBeVisible();
  return Object.assign(phone, { hero });
}

export async function invite(gm: TablePage) {
  await gm.page.locator('[data-invite]').click();
  return gm.page.locator('[data-link]').inputValue();
}

/** The link to a seat that holds the campaign's first character, by the name that phones know the server. */
export async function seatLink(url: string, campaign: string, name = 'Ada') {
  const gm = await connect(url, { campaign });
  await gm.changeSeating({ do: 'invite' });
  const token = await takeSeat(url, gm.current().seating!.tokens.invitation, name, [
    viewOf(gm).state.cast[0]!.id,
  ]);
  gm.close();
  return `http://table.test:${new URL(url).port}/#/join/seat/${token}`;
}

/** A phone that has that seat in the GM's open campaign, for a test that isn't about joining. */
export async function seated(browser: Browser, gm: TablePage, name?: string) {
  const { origin, hash } = new URL(gm.page.url());
  const phone = await device(browser, `${await seatLink(origin, hash.split('/')[2]!, name)}/play`);
  await expect(phone.page.locator('.play')).toBeVisible();
  return phone;
}
