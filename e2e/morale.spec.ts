import { playScripted } from '../src/engine/hosts/script-host.ts';
import { loadGame } from '../src/games/index.ts';
import { postCampaign } from '../test/live/client.ts';
import { felling, oneByOne, skirmish } from '../test/morale.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { playedIn } from './support/games.ts';

/** It is Ace's turn, and Boss has fallen. Nobody is marked as a leader yet. */
async function afterTheFall(id: string) {
  const game = await loadGame(id);
  const state = skirmish(game, { Ace: {}, Boss: {}, Cur: {} });
  const dice = oneByOne(['Ace', 'Ada', 'Bo', 'Boss', 'Cur']);
  const begun = playScripted(game, state, { do: 'start-fight' }, { dice }).state;
  return playScripted(game, begun, felling(game, 'Boss'), {}).state;
}

test.use(PHONE);

for (const id of playedIn('tassar')) {
  test(`morale/losing-heart: the foes’ run in ${id} waits for the GM, also through a reload`, async ({
    page,
    table,
    server,
  }) => {
    await page.goto(`/#/server/${await postCampaign(server.url, await afterTheFall(id))}/play`);
    await table.select('Boss');
    await page.locator('.action-head .button-icon').click();
    await table.send(page.getByRole('switch', { name: 'Leader' }));
    await page.keyboard.press('Escape');

    await table.send(page.locator('[data-run="play"]'));
    await expect(table.questions).toContainText('Their leader is lost');
    await expect(page.locator('[data-option="flee"]')).toContainText('Suggested');
    await page.reload();
    await table.choose('flee', 'morale');
    await expect(page.locator('.latest')).toContainText('Ace and Cur flee');
    await expect(page.locator('.scene-bar [data-offer="start-fight"]')).toBeVisible();
    await table.undo();
    await expect(page.locator('.action-panel [data-offer="morale"]')).toBeVisible();
    await table.instant('morale');
    await table.choose('fight-on', 'morale');
    await expect(page.locator('.action-panel [data-offer="morale"]')).toHaveCount(0);
  });
}
