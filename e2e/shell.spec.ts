import { gzipSync } from 'node:zlib';
import { empty } from './support/campaigns.ts';
import { expect, expectAccessible, test, violationsOn } from './support/fixtures.ts';
import { playOn, playUntil, storedCampaign } from './support/playing.ts';

const SCREENS = ['camp', 'cast', 'lab', 'rules'] as const;

const SIZES = {
  phone: { width: 360, height: 740 },
  tablet: { width: 768, height: 1024 },
  laptop: { width: 1366, height: 768 },
  tv: { width: 1920, height: 1080 },
};

const everyLook = ['tassar', 'tristat'].flatMap((game) =>
  (['light', 'dark'] as const).flatMap((colorScheme) =>
    Object.values(SIZES).flatMap((viewport) =>
      ['en', 'sv', 'fi'].map((locale) => ({ game, colorScheme, viewport, locale })),
    ),
  ),
);
// The other files check the light themes, so two dark looks do here. EVERY_LOOK=1 runs all, with screenshots.
const looks = process.env['EVERY_LOOK']
  ? everyLook
  : ([
      { game: 'tassar', colorScheme: 'dark', viewport: SIZES.laptop, locale: 'sv' },
      { game: 'tristat', colorScheme: 'dark', viewport: SIZES.phone, locale: 'fi' },
    ] as const);

for (const { game, colorScheme, viewport, locale } of looks) {
  test.describe(`${game}, ${colorScheme}, ${viewport.width} px, ${locale}`, () => {
    test.use({ colorScheme, locale, viewport, hasTouch: viewport.width < 1000 });

    test('no screen has an accessibility violation', async ({ table, page }, testInfo) => {
      const check = async (name: string) => {
        await expect(page.locator('.loading, [aria-busy="true"]')).toHaveCount(0);
        await expectAccessible(page);
        if (process.env['EVERY_LOOK']) await page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
      };
      await page.goto('/');
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      await expect(page.locator('[data-example]').first()).toBeVisible();
      await check('home');
      await table.openExample(game);
      await table.scene('start-fight');
      await check('question');
      await table.answerAll();
      await playOn(table);
      await table.answerAll();
      await check('play');
      for (const screen of SCREENS) {
        await table.screen(screen);
        await expect(page.locator(`main .screen.${screen}`)).toBeVisible();
        await check(screen);
      }
    });
  });
}

test('a button that is scrolled under the top bar is no violation, and one that is too small is', async ({
  begin,
  page,
}) => {
  await begin(await empty('tassar'), 'rules/tables/weapons');
  await page.setViewportSize({ width: 1366, height: 400 });
  await page.locator('[data-add-row]').evaluate((button) => {
    const bar = document.querySelector('.top-bar')!.getBoundingClientRect();
    scrollBy(0, button.getBoundingClientRect().bottom - bar.bottom - 10);
  });
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await violationsOn(page)).toEqual([]);

  await page.locator('.top-bar').evaluate((bar) => {
    const tiny =
      '<button style="all: unset; display: block; width: 9px; height: 9px" aria-label="Tiny"></button>';
    bar.insertAdjacentHTML('beforeend', `<div>${tiny}${tiny}</div>`);
  });
  expect((await violationsOn(page)).join()).toMatch(/^target-size: .*Tiny/);
});

test('the first load is at most 160 kB of gzipped JavaScript, without a game or the lab', async ({
  page,
}) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.locator('[data-example]').first()).toBeVisible();
  const bodies = await Promise.all(scripts);
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`First load: ${Math.round(bytes / 1000)} kB of gzipped JavaScript`);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(160_000);
  expect(bodies.join()).not.toMatch(/tassar\/parry|tristat\/shock|Spela exemplet/);
});

test('a modifier is left out after the roll, the same dice come back after undo, and the log changes language', async ({
  table,
  page,
}) => {
  await table.openExample('tassar');
  await table.open('check');
  await table.tap(page.locator('[data-expander]'));
  await table.tap(page.getByRole('button', { name: 'New modifier' }));
  await page.getByLabel('Why (darkness, say)').fill('<b>Fog</b>');
  await page.getByLabel('Amount').fill('-9');
  await table.tap(page.getByRole('button', { name: 'Add', exact: true }));
  await table.submit();
  await table.roll([1, 2]);
  await table.tap(table.log.getByRole('button', { name: 'rolls for Strength but fails', expanded: false }));
  await expect(table.log).toContainText('− 9 (<b>Fog</b>)');
  await expect(table.log.locator('[data-event-tone="failure"]')).toBeVisible();

  await table.tap(table.log.getByRole('button', { name: 'Fog' }));
  await table.send(page.locator('.sum-row', { hasText: 'Fog' }).getByRole('button', { name: 'Leave out' }));
  await page.keyboard.press('Escape');
  await expect(table.log.locator('[data-event-tone="success"]')).toContainText('Dice: 1, 2.');
  expect((await storedCampaign(page)).journal).toHaveLength(1);

  await table.undo();
  await table.tap(page.getByRole('button', { name: 'Same dice as before' }));
  await table.submit();
  await expect(table.log).toContainText('Dice: 1, 2.');

  await table.tap(page.getByRole('button', { name: 'Menu' }));
  await table.tap(page.getByRole('button', { name: 'Svenska' }));
  await expect(page.locator('html')).toHaveAttribute('lang', 'sv');
  await expect(table.log).toContainText('slår mot Styrka');

  await expect(table.log.locator('.sum')).toHaveCount(0);
  await table.tap(page.getByRole('button', { name: 'Alltid' }));
  await page.reload();
  await expect(table.log.locator('.sum')).toContainText('Styrka');

  await table.open('attack');
  await table.tap(page.locator('.action-panel').getByRole('button', { name: '(Ersättningsvärde)' }));
  await expect(page.getByRole('dialog')).toContainText('* Ett ersättningsvärde');
});

test('a barred action says why, and the GM can do it anyway', async ({ table, page }) => {
  await table.openExample('tristat');
  await table.scene('start-fight');
  await playUntil(table, '[data-phase="now"]');
  await table.tap(page.locator('.character-card[data-acting="false"] .card-name').first());
  await table.open('attack');
  const reason = (await page.locator('.offer-form .notice-text').textContent())!;
  await expect((await table.front()).locator('[data-submit]')).toHaveText('Do it anyway');
  await table.submit();
  await table.answerAll();
  await expect(table.log).toContainText(`The GM allows it anyway. ${reason}`);
});

test('a screen that fails leaves a way back and a way to export', async ({ page }) => {
  await page.route('**/assets/camp-screen-*.js', (route) => route.abort());
  await page.goto('/');
  await page.locator('[data-example="tassar"]').click();
  await page.getByRole('link', { name: 'Camp', exact: true }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('alert').getByRole('button', { name: 'Export' }).click();
  expect((await download).suggestedFilename()).toMatch(/\.json$/);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.locator('[data-offer="start-fight"]')).toBeVisible();
});
