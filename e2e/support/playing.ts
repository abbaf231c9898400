import type { Locator, Page } from '@playwright/test';
import type { TablePage } from './table-page.ts';

/** Presses the button that the screen suggests next. */
export const playOn = (table: TablePage) =>
  table.send(table.page.locator('.play-stage [data-next]:visible').first());

export async function playUntil(table: TablePage, selector: string) {
  while ((await table.page.locator(selector).count()) === 0) await playOn(table);
}

/** The open campaign as the server has it on disk. */
export async function storedCampaign(page: Page) {
  const { origin, hash } = new URL(page.url());
  return (await fetch(`${origin}/api/campaigns/${hash.split('/')[2]}`)).json();
}

export async function tabTo(target: Locator) {
  for (let presses = 0; presses < 100; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press('Tab');
  }
  throw new Error('The keyboard never got there');
}
