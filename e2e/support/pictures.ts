import { expect, type Page } from '@playwright/test';
import { photo } from '../../test/pictures.ts';
import { button, downloaded, link, openExport, upload } from './cast-page.ts';

/** The picture on the board: its size, and whether its top right and bottom left are red or blue. */
async function shownOn(page: Page) {
  const image = page.locator('.board-world image');
  await expect(image).toHaveAttribute('href', /^blob:/);
  return image.evaluate(async (element) => {
    const picture = Object.assign(new Image(), { src: element.getAttribute('href') });
    await picture.decode();
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext('2d')!;
    context.drawImage(picture, 0, 0);
    const colourAt = (x: number, y: number) =>
      context.getImageData(x, y, 1, 1).data[0]! > 127 ? 'red' : 'blue';
    return { width, height, top: colourAt(width - 1, 0), bottom: colourAt(0, height - 1) };
  });
}

const UPRIGHT = { width: 32, height: 64, top: 'red', bottom: 'blue' };

const exportOf = async (page: Page) => downloaded(await openExport(page, 'campaign'));

/** Lays a phone's photo on the board at `served`, and takes the campaign to the browser's own home and back. */
export async function carryAPhoto(served: Page, alone: Page) {
  const given = Buffer.from(photo('jpg'));
  await served.locator('[data-board-menu]').click();
  await upload(button(served, 'A picture'), 'IMG_0001', given);
  await button(served, 'Lay it out').click();
  expect(await shownOn(served)).toEqual(UPRIGHT);

  const first = await exportOf(served);
  expect(first.name).toMatch(/\.rollunder\.zip$/);
  // Pictures are not compressed again, so their bytes are there to be read.
  const marks = (bytes: Buffer) => ['WEBPVP8', 'Exif', 'FamilyPhone'].filter((mark) => bytes.includes(mark));
  expect([marks(given), marks(first.buffer)]).toEqual([['Exif', 'FamilyPhone'], ['WEBPVP8']]);

  let file = first;
  for (const page of [alone, served]) {
    await link(page, 'All campaigns').click();
    await upload(button(page, 'Import a campaign'), file.name, file.buffer);
    await expect(page).toHaveURL(page === alone ? /#\/browser\/.+\/play$/ : /#\/server\/.+\/play$/);
    expect(await shownOn(page)).toEqual(UPRIGHT);
    file = await exportOf(page);
    expect(file.name).toBe(first.name);
  }
  expect(file.buffer.equals(first.buffer)).toBe(true);
}
