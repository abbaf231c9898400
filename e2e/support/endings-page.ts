import type { Page } from '@playwright/test';
import type { TablePage } from './table-page.ts';

/** The card that is up on a screen or the stage, or that card only if it is of this kind, such as `won` or `last-time`. */
export const endingOn = ({ page }: { page: Page }, kind?: string) =>
  page.locator(kind ? `[data-ending="${kind}"]` : '[data-ending]');

/** Opens the dialog from Camp or from an adventure's last scene, and gives its text field. */
export async function draftTheEvening(gm: TablePage) {
  await gm.tap(gm.page.locator('[data-end-evening]'));
  return gm.page.locator('dialog[open] textarea');
}

export async function endTheEvening(gm: TablePage) {
  await (await draftTheEvening(gm)).waitFor();
  await gm.submit();
}
