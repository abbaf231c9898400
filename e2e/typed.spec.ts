import type { Page } from '@playwright/test';
import { empty } from './support/campaigns.ts';
import { button, dialog, fillIn, fromMenu, link, upload } from './support/cast-page.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { storedCampaign } from './support/playing.ts';
import { TablePage } from './support/table-page.ts';

const stateOf = async (page: Page) => (await storedCampaign(page)).state;
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const goTo = (page: Page, path: string) => page.goto(page.url().replace(/(#\/\w+\/[^/]+).*/, `$1/${path}`));

test('a note, an encounter and a matrix outlive a tap outside, Escape and a closed tab, and the GM’s notes a stopped server and Back', async ({
  table,
  page,
  context,
  ownServer,
}) => {
  await table.openExample('tassar', ownServer.url);
  await button(page, 'Write in the log').click();
  await box(page, 'What happened').fill('A knock');
  await page.keyboard.press('Escape');
  await goTo(page, 'cast/list/encounters');
  await button(page, 'New encounter').click();
  await box(page, 'How many: Weasel').fill('3');
  await goTo(page, 'rules/tables/matrix');
  await button(page, 'Edit').click();
  await box(page, 'Row 3, Level 3').fill('16');
  await page.mouse.click(2, 2);
  await expect(box(page, 'Row 3, Level 3')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Not saved yet')).toBeVisible();

  await goTo(page, 'rules/campaign');
  await ownServer.kill();
  await page.locator('textarea').fill('The miller did it');
  await page.goBack();
  const address = page.url();
  await page.close();
  await ownServer.start();

  const later = await context.newPage();
  await later.goto(address);
  await button(later, 'Edit').click();
  await expect(dialog(later)).toContainText('This is how you left it');
  await (await TablePage.on(later)).submit();
  await goTo(later, 'cast/list/encounters');
  await button(later, 'New encounter').click();
  await expect(box(later, 'How many: Weasel')).toHaveValue('3');
  await button(later, 'Discard').click();
  await button(dialog(later), 'Discard').click();
  await goTo(later, 'play');
  await button(later, 'Write in the log').click();
  await button(dialog(later), 'Add').click();
  await expect(later.locator('.log')).toContainText('A knock');
  await goTo(later, 'rules/campaign');
  await expect.poll(async () => (await stateOf(later)).notes).toBe('The miller did it');
  expect((await stateOf(later)).tables.matrix[2].level3).toBe(16);
  await expect.poll(() => later.evaluate(() => Object.keys(localStorage).join())).not.toContain('draft');
});

test('a roster’s figures stay through the import, a change of species, experience and a corrected table', async ({
  begin,
  table,
  page,
  context,
}) => {
  await begin(await empty('tassar'), 'cast');
  await upload(
    button(page, 'Import'),
    'a.csv',
    'name,STY,SNA,KUN,TÅL,species,experience\nTilda,6,7,5,5,mouse,1',
  );
  await expect(dialog(page)).toContainText('Tilda: STR 6 → 5 and SPD 7 → 8');
  await page.getByRole('switch', { name: 'These are the sheet’s figures' }).click();
  await expect(dialog(page)).not.toContainText('→');
  await table.submit();
  await link(page, 'Tilda').click();
  await link(page, 'Edit').click();
  await button(page, 'Mole').click();
  await box(page, 'Level: Cooking').selectText();
  await page.keyboard.type('2,5');
  await button(page, 'Save').click();
  await expect(page.getByText('It must be a whole number.')).toBeVisible();
  await expect(box(page, 'Level: Cooking')).toBeFocused();
  await expectAccessible(page);
  await fillIn(table, [['Level: Cooking', 2]]);

  const other = await TablePage.on(await context.newPage());
  await other.page.goto(page.url());
  await other.screen('camp');
  await other.open('improve');
  await other.submit();
  await goTo(other.page, 'rules/tables/species');
  await expect(page.getByRole('textbox', { name: /^Experience/ })).toHaveValue('0');
  await table.send(button(page, 'Save'));
  await button(other.page, 'Mole').click();
  await box(other.page, 'Strength *').fill('3');
  await other.submit();

  await expect(page.locator('[data-rank="attributes"] dd')).toHaveText(['6', '7', '5', '5']);
  const { sheet } = (await stateOf(page)).cast[0];
  expect(sheet).toMatchObject({ species: 'mole', strength: 3, experience: 0 });
  expect(sheet.skills).toEqual({ melee: { level: 1 }, cooking: { level: 2 } });
});

test('1,5 hours pass as typed, and a long list of equipment is printed to its end', async ({
  begin,
  table,
  page,
}) => {
  await begin(await empty('tassar'), 'cast');
  const equipment = Array.from({ length: 150 }, (_, index) => `Acorn ${index + 1}`).join('\n');
  const cast = [{ name: 'Tilda', strength: 6, speed: 6, knowledge: 6, toughness: 6, wounds: 4, equipment }];
  await upload(button(page, 'Import'), 'a.json', JSON.stringify({ game: 'tassar', cast }));
  await table.submit();
  await fromMenu(page, 'Heroes', 'Print all the sheets');
  const paper = page.locator('.paper');
  await expect(paper).toContainText('Acorn 150');
  await expect(paper.locator('[data-ticked="true"]')).toHaveCount(4);
  await expect(paper).toHaveCSS('overflow', 'visible');
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  expect(pdf.match(/\/MediaBox/g)?.length).toBe(3);

  await table.screen('camp');
  await table.open('pass-time');
  await table.set('amount', '1,5');
  await table.submit();
  expect((await stateOf(page)).clock).toBe(90);
});

test('with the server stopped, the home screen warns, and uses the browser only when asked', async ({
  table: { page },
}) => {
  await page.goto('/');
  await button(page, 'New campaign').waitFor();
  // As from the cache: the app loads, and the server doesn't answer.
  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('server can’t be reached');
  await page.locator('[data-example="tassar"]').click();
  await expect(page.locator('.toast')).toContainText('Is it running');
  await page.getByRole('switch', { name: 'Keep new campaigns in this browser' }).click();
  await page.locator('[data-example="tassar"]').click();
  await expect(page).toHaveURL(/#\/browser\//);
});
