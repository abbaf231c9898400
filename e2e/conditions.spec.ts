import { loadGame } from '../src/games/index.ts';
import { afflicted } from '../test/conditions.ts';
import { playScripted } from '../src/engine/hosts/script-host.ts';
import { postCampaign } from '../test/live/client.ts';
import { oneByOne } from '../test/morale.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

test.use(PHONE);

test('condition/duration: one goes on a foe in a crowd in three taps, and a made-up one comes off again', async ({
  page,
  table,
  server,
}) => {
  const game = await loadGame('tristat');
  const rats = ['Rat 1', 'Rat 2', 'Rat 3'];
  const state = afflicted(game, Object.fromEntries(rats.map((name) => [name, {}])));
  const dice = oneByOne(['Ada', 'Rat 2', 'Bo', 'Rat 1', 'Rat 3']);
  const begun = playScripted(game, state, { do: 'start-fight' }, { dice }).state;
  await page.goto(`/#/server/${await postCampaign(server.url, begun)}/play`);
  const dialog = page.locator('dialog[open]');

  await table.tap(page.locator('.put-on'));
  await table.tap(dialog.getByRole('button', { name: 'Rat 2' }));
  await expectAccessible(page);
  await table.send(dialog.locator('[data-condition="paralysed"]'));
  expect(table.taps).toBe(3);
  await expect(table.mark('Rat 2')).toHaveAccessibleName(/Paralysed/);

  await table.tap(page.locator('.put-on'));
  await table.tap(dialog.locator('[data-make-up]'));
  await dialog.getByRole('textbox', { name: 'What are they now?' }).fill('Soaked');
  await table.press('Enter');
  await table.tap(table.card('Ada').getByRole('button', { name: 'Soaked' }));
  await expect(dialog).toContainText('until removed');
  await table.send(dialog.locator('[data-take-off]'));
  await expect(table.card('Ada')).not.toContainText('Soaked');
});
