import type { Page } from '@playwright/test';
import { photo } from '../test/pictures.ts';
import { AdventurePage } from './support/adventure-page.ts';
import { empty } from './support/campaigns.ts';
import { button, dialog, downloaded, link, upload } from './support/cast-page.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

const LONG_WORD = 'Creak'.repeat(30);

async function openShelf(page: Page) {
  await link(page, 'Cast').click();
  await link(page, 'Adventures').click();
}

test.use(PHONE);

test('an adventure is written, exported, and run in another campaign; a bad file changes nothing', async ({
  begin,
  page,
  table,
}) => {
  await begin(await empty('tassar'), 'cast');
  await openShelf(page);
  await button(page, 'New adventure').click();
  await page.getByLabel('The adventure’s name').fill('The lost flour');
  await button(page, 'New scene').click();
  const sceneName = page.getByLabel('The scene’s name');
  await sceneName.fill('The mill');
  await button(page, 'Picture').click();
  await upload(button(page, 'Use your own'), 'IMG_0001', Buffer.from(photo('jpg')));
  await expect(page.locator('.writer img')).toBeVisible();

  // The field is never left, so the text has only its draft to outlive the page by.
  await button(page, 'Read aloud').click();
  const text = page.getByRole('textbox', { name: 'Read aloud' });
  await text.fill(`The wheel is **still**.\n${LONG_WORD}`);
  await page.reload();
  await expect(text).toHaveValue(/still/);
  await button(page, 'Preview: Read aloud').click();
  await expect(page.locator('.writer-preview strong')).toHaveText('still');
  expect(await page.locator('.markdown').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expectAccessible(page);

  await button(page, 'New scene').click();
  await expect(sceneName).toHaveValue('');
  await sceneName.fill('The ford');
  await page.goBack();
  await link(page, 'The lost flour').click();
  await expect(page.locator('.writer-scene .display')).toHaveText(['The mill', 'The ford']);
  await button(page, 'More: The lost flour').click();
  const file = await downloaded(button(dialog(page), 'Export to a file'));

  await begin(await empty('tassar'), 'cast');
  await openShelf(page);
  await upload(button(page, 'Import'), file.name, file.buffer);
  await dialog(page).locator('.button-primary').click();
  const card = page.locator('.writer-card', { hasText: 'The lost flour' });
  await button(card, 'Play').click();
  const adventure = new AdventurePage(table);
  await adventure.goTo('The mill');
  await expect(page.locator('.story-banner img')).toHaveJSProperty('naturalWidth', 32);
  await expect(adventure.panel.locator('.markdown strong')).toHaveText('still');
  await adventure.goTo('The ford');

  await openShelf(page);
  const revision = await page.locator('.shell').getAttribute('data-revision');
  await upload(button(page, 'Import'), file.name, file.buffer.subarray(0, -40));
  await expect(dialog(page).getByRole('alert')).toContainText('cut off');
  await page.keyboard.press('Escape');
  // Made in the page, since handing it over would take seconds.
  await page.locator('.shelf-head input[type="file"]').evaluate((input: HTMLInputElement) => {
    const given = new DataTransfer();
    given.items.add(new File(Array(101).fill(new Blob([new Uint8Array(2 ** 20)])), 'huge.zip'));
    input.files = given.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(dialog(page).getByRole('alert')).toContainText('larger than the limit');
  await expect(page.locator('.shell')).toHaveAttribute('data-revision', revision!);
  await expect(card).toHaveCount(1);
});
