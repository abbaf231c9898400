import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import type { TablePage } from './table-page.ts';

export const TITLES = { tassar: /Tassar/, tristat: /Tri-Stat/ };

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

export const dialog = (page: Page) => page.locator('dialog[open]').last();

export async function newCampaign(page: Page, game: keyof typeof TITLES, name: string) {
  await page.goto('/');
  await button(page, 'New campaign').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(dialog(page), TITLES[game]).click();
  await button(page, 'Create').click();
  await expect(link(page, 'Copy a sheet')).toBeVisible();
}

/** Opens the "…" menu of a character, an encounter or a side, and taps an item. */
export async function fromMenu(page: Page, about: string, item: string) {
  await button(page, `More: ${about}`).click();
  await button(dialog(page), item).click();
}

export async function downloaded(target: Locator) {
  const [file] = await Promise.all([target.page().waitForEvent('download'), target.click()]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
}

export async function upload(target: Locator, name: string, content: Buffer | string) {
  const [chooser] = await Promise.all([target.page().waitForEvent('filechooser'), target.click()]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export async function openExport(page: Page, kind: 'campaign' | 'recap' | 'action') {
  await button(page, 'Menu').click();
  await button(dialog(page), 'Export').click();
  return page.locator(`[data-export="${kind}"]`);
}

/** A step is a box and what to type in it, or a button, or a button and what to pick from its list. */
export type Step =
  | readonly [box: string, value: number | string]
  | { readonly tap: string; readonly pick?: string };

export async function fillIn(table: TablePage, steps: readonly Step[]) {
  const { page } = table;
  for (const step of steps) {
    if ('tap' in step) {
      await table.tap(button(page, step.tap));
      if (step.pick) await table.tap(dialog(page).getByText(step.pick, { exact: true }));
    } else {
      table.taps++;
      await page.getByRole('textbox', { name: step[0], exact: true }).fill(String(step[1]));
    }
  }
}
