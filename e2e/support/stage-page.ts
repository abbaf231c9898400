import { type Browser, expect, type Locator, type Page } from '@playwright/test';
import { watchForFaults } from './fixtures.ts';
import type { TablePage } from './table-page.ts';

const FULL_HD = { width: 1920, height: 1080 };

/** The stage, on a TV or in a second window. It holds each result for some seconds, so it can lag behind the GM. */
export class StagePage {
  readonly page: Page;
  readonly faults: string[];

  constructor(page: Page) {
    this.page = page;
    this.faults = watchForFaults(page);
  }

  get title() {
    return this.page.locator('.stage-title');
  }

  /** The one thing in the middle, or that thing only if it is of this kind. */
  moment(kind?: 'question' | 'result' | 'turn' | 'card' | 'text' | 'person' | 'handout') {
    return this.page.locator(kind ? `[data-moment="${kind}"]` : '[data-moment]');
  }

  /** A hero, a foe or a person, in the rows at the top and the bottom. */
  face(name: string) {
    return this.page.locator(`[data-stage-face="${name}"]`);
  }

  /** Skips the results that are being held, as a remote's End does, and any that are still on their way. */
  async expectSoon(wanted: Locator) {
    await expect
      .poll(async () => {
        await this.page.keyboard.press('End');
        return wanted.isVisible();
      }, `${wanted.toString()} is on the stage`)
      .toBe(true);
  }

  /** Nothing is outside the screen or cut off by its box. The board and a long text's other pages are meant to be. */
  async expectFits() {
    const outside = () =>
      this.page.locator('.stage-fit').evaluateAll((boxes) =>
        boxes.flatMap((box) => {
          const room = box.getBoundingClientRect();
          return [...box.querySelectorAll('*:not(svg *, .visually-hidden, .stage-pages *)')].flatMap(
            (each) => {
              const { left, top, right, bottom, width } = each.getBoundingClientRect();
              const isIn =
                left >= Math.max(0, room.left) - 1 &&
                top >= Math.max(0, room.top) - 1 &&
                right <= Math.min(innerWidth, room.right) + 1 &&
                bottom <= Math.min(innerHeight, room.bottom) + 1;
              return isIn || width === 0 ? [] : each.outerHTML.slice(0, 120);
            },
          );
        }),
      );
    await expect.poll(outside).toEqual([]);
  }
}

/** Opens the second window from the GM's menu. */
export async function secondWindow({ page }: TablePage) {
  await page.locator('.top-bar > button').last().click();
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    page.locator('dialog [data-open-stage]').click(),
  ]);
  const stage = new StagePage(popup);
  await page.keyboard.press('Escape');
  await popup.setViewportSize(FULL_HD);
  await expect(stage.title).toBeAttached();
  return stage;
}

/** Opens the TV's link on a device of its own. The GM's invite dialog must be open, and stays so. */
export async function television(
  browser: Browser,
  { page }: TablePage,
  beforeLoading?: (page: Page) => Promise<unknown>,
) {
  await page.locator('[data-option="tv"]').click();
  const context = await browser.newContext({ viewport: FULL_HD });
  const stage = new StagePage(await context.newPage());
  await beforeLoading?.(stage.page);
  await stage.page.goto(await page.locator('[data-link]').inputValue());
  await expect(stage.title).toBeAttached();
  return stage;
}
