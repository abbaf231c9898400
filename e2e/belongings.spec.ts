import { playScripted } from '../src/engine/hosts/script-host.ts';
import { loadGame } from '../src/games/index.ts';
import { postCampaign } from '../test/live/client.ts';
import { felling, oneByOne, skirmish } from '../test/morale.ts';
import { seated } from './support/devices.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

/** Three heroes have just felled a rat. */
async function afterTheFight() {
  const game = await loadGame('tassar');
  const state = skirmish(game, {
    Cy: { side: 'heroes' },
    Rat: { cash: 17, items: [{ name: 'Brass key', count: 1 }] },
  });
  const dice = oneByOne(['Ada', 'Bo', 'Cy', 'Rat']);
  const begun = playScripted(game, state, { do: 'start-fight' }, { dice }).state;
  return playScripted(game, begun, felling(game, 'Rat'), {}).state;
}

test.use(PHONE);

test('belongings/loot: a foe is looted and the money shared among three in two inputs, and a player spends theirs', async ({
  browser,
  page,
  table,
  server,
}) => {
  await page.goto(`/#/server/${await postCampaign(server.url, await afterTheFight())}/play`);
  await table.tap(page.getByRole('button', { name: 'Loot' }));
  await expect(page.getByRole('dialog')).toContainText('Ada, Bo and Cy get 5 each, and 2 goes to the purse');
  await expectAccessible(page);
  await table.submit();
  expect(table.taps).toBe(2);
  await expect(page.locator('.latest')).toContainText('Brass key and 17 in cash');
  await expect(page.getByRole('button', { name: 'Loot' })).toHaveCount(0);

  table.taps = 0;
  await table.screen('camp');
  await table.tap(page.getByRole('button', { name: 'Share out' }));
  await table.set('cash', 100);
  await table.submit();
  expect(table.taps).toBe(5);
  await expect(page.getByRole('button', { name: 'The party’s purse' })).toContainText('3');

  const ada = await seated(browser, table);
  await ada.screen('camp');
  await ada.page.getByRole('button', { name: 'Money: 38 · Brass key' }).click();
  await ada.page.getByRole('button', { name: 'Money 38' }).click();
  await ada.set('cash', 8);
  await ada.send(ada.page.getByRole('button', { name: 'Spend' }));
  await expect(ada.page.getByRole('button', { name: 'Money 30' })).toBeVisible();
  await ada.page.keyboard.press('Escape');
  await ada.screen('cast');
  await ada.page.getByRole('link', { name: 'Ada' }).click();
  await ada.page.getByRole('button', { name: 'Brass key 1' }).click();
  await ada.send(ada.page.getByRole('dialog').getByRole('button', { name: 'Bo' }));
  await expect(page.locator('.camp')).toContainText('Ada gives Bo Brass key.');
  expect(ada.faults).toEqual([]);
});
