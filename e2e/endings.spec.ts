import { loadGame } from '../src/games/index.ts';
import { postCampaign } from '../test/live/client.ts';
import { skirmish } from '../test/morale.ts';
import { invite } from './support/devices.ts';
import { draftTheEvening, endingOn } from './support/endings-page.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { television } from './support/stage-page.ts';

test.use(PHONE);

test('a fight ends with a card, and an evening with a story that opens the next on the stage', async ({
  browser,
  page,
  table,
  server,
}) => {
  const game = await loadGame('tassar');
  const state = skirmish(game, { Rat: { items: [{ name: 'Brass key', count: 1 }] } });
  await page.goto(`/#/server/${await postCampaign(server.url, state)}/play`);
  await invite(table);
  const tv = await television(browser, table);
  await page.keyboard.press('Escape');
  await table.scene('start-fight');
  await table.select('Rat');
  await table.tap(page.locator('[data-more]'));
  await table.send(page.locator('dialog [data-offer="surrender"]'));

  await expect(endingOn(table, 'foes-gave-up')).toContainText('Still to find: Brass key');
  await expect(endingOn(table)).toBeInViewport();
  await expectAccessible(page);
  await tv.expectSoon(endingOn(tv).filter({ hasText: 'Ada came through without a scratch' }));
  await expect(endingOn(tv)).not.toContainText('Brass key');
  await page.reload();
  await table.tap(endingOn(table).locator('[data-loot]'));
  await table.send(page.locator('dialog [data-submit]'));
  await tv.expectSoon(endingOn(tv).filter({ hasText: 'Found: Brass key' }));

  await table.tap(page.getByRole('link', { name: 'On to camp' }));
  const story = await draftTheEvening(table);
  await expect(story).toHaveValue(/They fought Rat, who gave up in the end/);
  await story.fill('The rat had the key.');
  await page.reload();
  await expect(await draftTheEvening(table)).toHaveValue('The rat had the key.');
  await table.submit();
  await expect(endingOn(tv, 'good-night')).toContainText('+1 experience');

  await page.reload();
  await endingOn(table, 'begin').getByRole('textbox').fill('The rat had a key.');
  await table.send(page.locator('[data-begin-evening]'));
  await expect(endingOn(tv, 'last-time')).toContainText('The rat had a key.');
  await tv.expectFits();
  expect(tv.faults).toEqual([]);
});
