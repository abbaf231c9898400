import { boardSchema } from '../src/engine/board/schema.ts';
import { newState } from '../src/engine/new-state.ts';
import { loadGame } from '../src/games/index.ts';
import { postCampaign } from '../test/live/client.ts';
import { teach } from '../test/powers.ts';
import { BoardPage } from './support/board-page.ts';
import { seated } from './support/devices.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';

const board = boardSchema.parse({ width: 20, height: 12 });

test('power/use: a foe’s targets are tapped on the board, and a phone resists and aims an area', async ({
  browser,
  page,
  table,
  server,
}) => {
  const game = await loadGame('tristat');
  const members = [
    { id: 'Ada', at: [3, 4], rolls: 'hand', powers: ['flash'] },
    { id: 'Bo', at: [3, 8], rolls: 'app' },
    { id: 'Hiisi', at: [12, 6], side: 'foes' },
  ];
  const cast = members.map((each) => ({ name: each.id, sheet: game.content.templates.average, ...each }));
  const state = newState(game, { board, cast });
  teach(game, state, 'Hiisi', { id: 'scream', cost: 10, resist: 'soul', damage: '4' });
  await page.goto(`/#/server/${await postCampaign(server.url, state)}/play`);
  const phone = await seated(browser, table, 'Pia');

  await table.select('Hiisi');
  await table.open('power:scream');
  await expect(page.locator('.odds-target')).toHaveCount(2);
  await expectAccessible(page);
  await new BoardPage(table, board).tap([3, 8]);
  await table.submit();
  // While the question waits, the button for conditions is in the scene's bar.
  await table.tap(page.locator('.scene-bar .put-on'));
  await table.send(page.locator('[data-condition="inspired"]'));
  await expect(table.card('Hiisi')).toContainText('Inspired');
  await phone.roll([5, 6], 'resist');
  await expect(phone.page.locator('.latest')).toContainText('Hiisi uses Scream on Ada, who loses 4 HP');

  await phone.open('power:flash');
  const onPhone = new BoardPage(phone, board);
  await expect(onPhone.facts).toContainText('Catches Hiisi');
  await onPhone.tap([4, 10]);
  await expect(onPhone.facts).toContainText('their own side: Bo');
  await phone.submit();
  await expect(page.locator('.latest')).toContainText('Ada uses Flash');
  expect(phone.faults).toEqual([]);
});
