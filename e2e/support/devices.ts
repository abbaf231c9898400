import type { Browser } from '@playwright/test';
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
