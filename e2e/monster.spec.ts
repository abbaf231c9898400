import { newState } from '../src/engine/new-state.ts';
import { loadGame } from '../src/games/index.ts';
import { postCampaign } from '../test/live/client.ts';
import { button, dialog, fillIn } from './support/cast-page.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { storedCampaign } from './support/playing.ts';

const game = await loadGame('tristat');
const HEROES = ['Aino', 'Veikko', 'Saara', 'Onni'];

test.use(PHONE);

test('a monster with a scream is made from nothing in under 25 inputs, and screams at four heroes', async ({
  page,
  table,
  server,
}) => {
  const sheet = { ...game.content.templates.average, body: 6, mind: 6, soul: 6 };
  const cast = HEROES.map((name) => ({ id: name, name, sheet, rolls: 'hand' as const }));
  await page.goto(`/#/server/${await postCampaign(server.url, newState(game, { cast }))}/play`);
  const type = async (label: string, text: string) => {
    table.taps++;
    await dialog(page).getByLabel(label, { exact: true }).fill(text);
  };

  await table.screen('cast');
  await fillIn(table, [{ tap: 'More: Foes', pick: 'Write a foe’s full sheet' }]);
  await fillIn(table, [['Name', 'Hiisi'], ['Soul', 10], { tap: 'Add a power' }, { tap: 'New power' }]);
  await type('Name', 'Scream');
  await type('Damage', '2d6');
  await type('Cost (EP)', '10');
  table.taps += 2;
  await dialog(page).getByLabel('Roll to resist').selectOption('soul');
  await table.tap(button(page, 'New condition'));
  await type('Name', 'Frozen');
  await table.tap(button(page, 'No action'));
  await table.tap(button(dialog(page), 'Rounds'));
  await table.submit();
  await expect(page.locator('.row-preview')).toHaveText(/10 EP.*Soul.*2d6.*Frozen for 2 rounds/);
  await table.submit();
  await table.send(button(page.locator('.editor-bar'), 'Save'));
  expect(table.taps).toBe(19);

  await table.screen('play');
  await table.select('Hiisi');
  await table.open('power:own-scream');
  await table.submit();
  const resisting = page.locator('[data-question="resist"]');
  await expect(resisting).toHaveCount(4);
  for (const name of HEROES) await table.roll(name === 'Onni' ? [1, 2] : [5, 6], 'resist', name);
  await table.answerAll();
  for (const name of ['Aino', 'Veikko', 'Saara']) await expect(table.card(name)).toContainText('Frozen');
  await expect(table.card('Onni')).not.toContainText('Frozen');
  const { state } = await storedCampaign(page);
  const harm = state.cast.map((each: never) => game.rules.vitals(state, each).harm > 0);
  expect(harm).toEqual([true, true, true, false, false]);

  await table.screen('rules');
  await table.tap(page.locator('[data-page="tables"]'));
  await table.tap(page.locator('[data-table="conditions"]'));
  await table.tap(button(page, 'Frozen'));
  await table.tap(button(page, 'Delete'));
  await expect(dialog(page)).toContainText(/in use.*Aino, Veikko and Saara.*Scream/);
  await table.send(button(dialog(page), 'Delete'));
  await table.screen('play');
  await expect(table.card('Aino')).not.toContainText('Frozen');
});
