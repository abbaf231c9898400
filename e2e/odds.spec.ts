import type { Page } from '@playwright/test';
import { seated } from './support/devices.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

const LINE = '[data-form="attack"] .odds-line';

/** The first percentage in what is shown, once it is up to date. */
async function figure(page: Page, selector: string) {
  const shown = page.locator(`${selector}[aria-busy="false"]`);
  await expect(shown).toContainText('%');
  return Number(/(\d+)%/.exec(await shown.innerText())?.[1]);
}

test('the odds follow the form, open as a chart and roll nothing', async ({ table, page }) => {
  await table.openExample('tristat');
  await table.select('Saara');
  await table.open('attack');
  const plain = await figure(page, LINE);
  await expect(page.locator(LINE)).toContainText('HP on average');
  expect(page.workers().some((worker) => worker.url().includes('odds.worker'))).toBe(true);

  const aimed = await figure(page, '.odds-alternative[data-option="aimed"]');
  expect(aimed).toBeLessThan(plain);
  const worker = page.workers().find((each) => each.url().includes('odds.worker'))!;
  await worker.evaluate(() => {
    const post = self.postMessage.bind(self) as (message: unknown) => void;
    const held: unknown[] = [];
    const release = () => {
      Object.assign(self, { postMessage: post });
      for (const message of held) post(message);
    };
    Object.assign(self, { postMessage: (message: unknown) => held.push(message), release });
  });
  await table.set('total');
  await expect(page.locator(`${LINE} .odds-success`)).toHaveCSS('filter', /blur/);
  await worker.evaluate('release()');
  await table.set('total');
  await table.set('manner', 'aimed');
  await expect.poll(() => figure(page, LINE)).toBe(aimed);

  await page.locator(LINE).click();
  await expect(page.getByRole('figure')).toBeVisible();
  await page.getByText('All the figures').click();
  const fractions = await page.locator('dialog tbody td:last-child').allTextContents();
  const chances = fractions.map((fraction) => fraction.split('/').map(Number));
  expect(chances.reduce((sum, [ways = 0, outOf = 1]) => sum + ways / outOf, 0)).toBeCloseTo(1, 9);
  await expectAccessible(page);
  await expect(page.locator('.shell')).toHaveAttribute('data-revision', '0');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a defender sees the odds of each defence side by side', async ({ table, page }) => {
    await table.openExample('tassar');
    await table.select('Rat captain');
    await table.open('attack');
    await table.set('target', 'Tuva');
    await table.submit();
    const odds = (defence: string) => figure(page, `[data-option="${defence}"] .odds-option`);
    // Tuva fences well and dodges badly, and a failed defence helps the attacker.
    expect(await odds('fencing')).toBeLessThan(await odds('none'));
    expect(await odds('dodge')).toBeGreaterThan(await odds('none'));

    await page.getByRole('button', { name: 'Show as a chart' }).click();
    await expect(page.getByRole('dialog').getByRole('figure')).toHaveCount(
      await page.locator('.odds-option').count(),
    );
    await expectAccessible(page);
  });
});

test('a player’s odds assume a typical foe and say so, until the GM switches odds off', async ({
  table,
  page,
  browser,
}) => {
  await table.openExample('tassar');
  const player = await seated(browser, table);
  const phone = player.page;

  await table.select('Tuva');
  for (const screen of [table, player]) {
    await screen.open('attack');
    await screen.set('target', 'Rat captain');
  }
  await expect(phone.locator(LINE)).toContainText('assuming a typical foe');
  await expect(page.locator(LINE)).not.toContainText('assuming');
  // Only the GM knows how well the captain parries.
  expect(await figure(phone, LINE)).toBeGreaterThan(await figure(page, LINE));

  await page.keyboard.press('Escape');
  await table.screen('rules');
  await page.locator('[data-page="campaign"]').click();
  await page.getByRole('switch', { name: 'Show the odds' }).click();
  await expect(phone.locator(LINE)).toHaveCount(0);
  await expect(phone.locator('[data-form="attack"] [data-submit]')).toBeVisible();
  expect(player.faults).toEqual([]);
});
