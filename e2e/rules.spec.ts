import type { Page } from '@playwright/test';
import { postCampaign } from '../test/live/client.ts';
import { example } from './support/campaigns.ts';
import { seatLink } from './support/devices.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import type { TablePage } from './support/table-page.ts';

async function openRules(table: TablePage, page: string, name?: string) {
  await table.screen('rules');
  await table.tap(table.page.locator(`[data-page="${page}"]`));
  if (name) await table.tap(table.page.locator(`[data-table="${name}"]`));
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

const pagesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g)?.length;

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a weapon is added, changed, deleted and brought back, and a reset can be undone', async ({
    begin,
    page,
    table,
  }) => {
    await begin(await example('tristat'), 'rules/tables/weapons');
    const save = page.locator('dialog [data-submit]');
    await button(page, 'Add').click();
    await page.getByLabel('Name').fill('<b>Nail gun');
    await page.getByLabel('Damage').fill('lots');
    await save.click();
    await expect(page.getByRole('alert')).toContainText('Write dice like');
    await page.getByLabel('Damage').fill('1+d6');
    await button(page, 'Quick to draw').click();
    await expectAccessible(page);
    await table.send(save);
    const added = page.locator('[data-row="own-b-nail-gun"]');
    await expect(added).toContainText(/<b>Nail gun.*Your own.*1\+d6.*Quick to draw/);

    const rifle = page.locator('[data-row="assault-rifle"]');
    await expect(rifle).toContainText(/30\*.*10\*/);
    await rifle.click();
    await page.getByLabel('Shots').fill('25');
    await table.send(save);
    await expect(rifle).toContainText(/Your own.*25(?!\*).*10\*/);

    await button(page, 'Medium pistol').click();
    await expect(page.locator('[data-carriers]')).toContainText('Saara');
    await table.send(button(page, 'Delete'));
    await expect(page.locator('#app > .toasts')).toContainText('Saara');
    await table.screen('play');
    await table.select('Saara');
    await table.open('attack');
    await table.submit();
    await table.answerAll();
    await expect(table.log.locator('[data-entry]').first()).toContainText('Saara');
    await openRules(table, 'tables', 'weapons');
    await table.send(page.getByRole('group', { name: 'Bring back' }).getByRole('button'));
    await expect(page.locator('[data-row="medium-pistol"]')).toBeVisible();

    await table.send(button(page, 'Reset'));
    await expect(added).toBeHidden();
    await table.undo();
    await expect(added).toBeVisible();
  });

  test('the skill matrix is pasted from a spreadsheet, and typed in', async ({ begin, page, table }) => {
    await begin(await example('tassar'), 'rules/tables/matrix');
    const save = page.locator('dialog [data-submit]');
    const third = page.locator('main .lookup-grid tbody tr').nth(2).getByRole('cell');
    await button(page, 'Paste').click();
    await page.getByRole('textbox').fill('\tN1\tN2\n3\t14\tmånga');
    await expect(page.getByRole('alert')).toContainText('många');
    await expect(save).toBeDisabled();
    await page.getByRole('textbox').fill('\tN1\tN2\n3\t14\t15');
    await table.send(save);
    await expect(third).toContainText(['1*', '14', '15', '4*']);

    await button(page, 'Edit').click();
    await page.getByLabel('Row 3, Level 3').fill('16');
    await page.getByLabel('Row 2, Level 4').evaluate((cell) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', '7\t8\r\n17\t18\r\n');
      cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    });
    await expectAccessible(page);
    await table.send(save);
    await expect(third).toContainText(['1*', '14', '15', '16', '17', '18', '7*']);
  });
});

test('a number in the log leads to its rule, which shows the house rule as it is now', async ({
  begin,
  page,
  table,
}) => {
  await begin(await example('tassar'), 'rules/options');
  await table.send(page.getByText('Changes nothing'));
  const explanation = await page.locator('[data-option="no-effect"] .small').innerText();
  await expect(page.getByRole('radio', { name: 'Changes nothing' })).toBeChecked();
  await expectAccessible(page);

  await table.screen('play');
  await table.log.getByRole('button', { name: /A failed defence/ }).click();
  await table.log.locator('.event').click();
  await expect(page.getByRole('dialog')).toContainText(explanation);
  await page.getByRole('link', { name: 'Open in the reference' }).click();
  await expect(page.locator('[data-rule="tassar/parry"]')).toBeInViewport();

  await page.getByRole('searchbox').fill('CROSSBOW five');
  await expect(page.locator('[data-rule] h3')).toHaveText(['Reloading']);
  await expectAccessible(page);
});

test('the campaign’s name, notes and modifiers outlast a reload', async ({ begin, page, table }) => {
  await begin(await example('tristat'), 'cast');
  await openRules(table, 'campaign');
  await page.getByLabel('Name', { exact: true }).fill('Night shift');
  const gentle = page.getByRole('switch', { name: 'Gentle' });
  await gentle.click();
  await expect(gentle).toBeChecked();
  await page.getByLabel('Why').fill('Fog');
  await table.send(button(page, 'Add'));
  await page.getByLabel('The GM’s notes').fill('The driver did it.');
  await page.goBack();
  await expect(page.locator('.shell')).toHaveAttribute('data-revision', '4');
  await page.goForward();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Night shift');
  await expect(page.getByLabel('The GM’s notes')).toHaveValue('The driver did it.');
  await expect(page.locator('.saved-modifier')).toHaveText('Fog+1');
});

test('a player can read the rules and tables, and change nothing', async ({ page: phone, table, server }) => {
  const campaign = await postCampaign(server.url, await example('tassar'));
  await phone.goto(`${await seatLink(server.url, campaign)}/rules`);
  await openRules(table, 'tables', 'armour');
  await expect(phone.locator('[data-row="riot-shield"]')).toContainText('4*');
  await expect(phone.locator('main').getByRole('button')).toHaveCount(0);
  await expect(phone.locator('[data-page]')).toHaveText(['Reference', 'House rules', 'Tables']);
  await phone.locator('[data-page="options"]').click();
  await expect(phone.getByRole('radio').last()).toBeDisabled();
});

for (const [game, locale] of [
  ['tassar', 'sv-SE'],
  ['tristat', 'fi-FI'],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the GM screen of ${game} is one page, with the campaign’s own tables`, async ({
      begin,
      page,
      table,
    }) => {
      await begin(await example(game), 'rules/tables/weapons');
      await page.locator('[data-add-row]').click();
      await page.locator('[data-column="name"]').fill('Stoppnål');
      await table.send(page.locator('dialog [data-submit]'));
      await page.locator('[data-page="print"]').click();
      await expect(page.locator('.gm-screen[data-fits="true"]')).toContainText('Stoppnål');
      expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(1);
    });
  });
}
