import type { Locator } from '@playwright/test';
import { photo } from '../test/pictures.ts';
import { button, dialog, link, upload } from './support/cast-page.ts';
import { device, invite, join } from './support/devices.ts';
import { expect, test } from './support/fixtures.ts';

/** The size of the picture in front, which must load. */
const sizeOf = (face: Locator) =>
  face.evaluate(async ({ style }) => {
    const picture = Object.assign(new Image(), { src: style.backgroundImage.split('"')[1] });
    await picture.decode();
    return [picture.width, picture.height];
  });

const PORTRAIT = [128, 128];
const PHOTO = [512, 512];

test('a player photographs a drawing, which becomes their hero’s face on every screen until it is undone', async ({
  browser,
  page,
  table,
}) => {
  await table.openExample('tassar');
  const face = page.locator('.character-card [data-emblem="mouse"]');
  expect(await sizeOf(face)).toEqual(PORTRAIT);
  const invitation = await invite(table);
  const ada = await join(browser, invitation, 'Ada');
  await link(ada.page, 'Cast').click();
  await link(ada.page, ada.hero).click();
  await button(ada.page, 'Look').click();
  await upload(button(ada.page, 'Take a photo'), 'IMG_0001.jpg', Buffer.from(photo('jpg')));
  await button(ada.page, 'Use the photo').click();
  await expect.poll(() => sizeOf(ada.page.locator('.face-chosen > .emblem'))).toEqual(PHOTO);
  await button(dialog(ada.page), 'Done').click();

  await expect.poll(() => sizeOf(face)).toEqual(PHOTO);
  const late = await device(browser, invitation);
  await expect.poll(() => sizeOf(late.page.locator('[data-hero] [data-emblem="mouse"]'))).toEqual(PHOTO);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Undo/ }).first().click();
  await expect.poll(() => sizeOf(face)).toEqual(PORTRAIT);
  expect([...ada.faults, ...late.faults]).toEqual([]);
});
