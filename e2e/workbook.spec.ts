import { turned, workbookOf } from '../test/workbooks.ts';
import { empty } from './support/campaigns.ts';
import { button, dialog, upload } from './support/cast-page.ts';
import { expect, test } from './support/fixtures.ts';
import { storedCampaign } from './support/playing.ts';

const HEADINGS = ['Name', 'Body', 'Mind', 'Soul', 'Items'];

test('a workbook and pasted cells are imported, and a bad cell is named', async ({ begin, table, page }) => {
  await begin(await empty('tristat'), 'cast');
  const partyWith = (soul: number | string) =>
    workbookOf([
      { name: 'Read me', rows: [['Our hunt']] },
      { name: 'Heroes', rows: turned([HEADINGS, ['Aino', 4, 5, soul, '2 torches']]) },
      { name: 'Foes', rows: [HEADINGS, ['Hiisi', 9, 6, 10]] },
    ]);
  await upload(button(page, 'Import'), 'hunt.xlsx', await partyWith('six'));
  await expect(page.getByRole('alert')).toContainText('Sheet “Heroes”, cell B4, “Soul”');
  await page.keyboard.press('Escape');

  await upload(button(page, 'Import'), 'hunt.xlsx', await partyWith(6));
  await expect(dialog(page)).toContainText('Sheet “Read me”');
  await table.submit();
  await expect(dialog(page)).toHaveCount(0);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Name\tPäivi\nBody\t7\nMind\t5\nSoul\t3\n');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await table.submit();
  await expect(page.locator('.tile h3')).toHaveCount(3);
  expect((await storedCampaign(page)).state.cast).toMatchObject([
    { name: 'Aino', side: 'heroes', items: [{ kind: 'torch', count: 2 }] },
    { name: 'Hiisi', side: 'foes' },
    { name: 'Päivi', sheet: { body: 7 } },
  ]);
});
