import { newState } from '../src/engine/new-state.ts';
import { recruitOf } from '../src/engine/recruit.ts';
import { isHero } from '../src/engine/state.ts';
import { loadGame } from '../src/games/index.ts';
import { postCampaign } from '../test/live/client.ts';
import { exampleState } from '../test/open-table.ts';
import { soak } from '../test/live/soak.ts';
import { device, invite, join, KEEP_SOCKET } from './support/devices.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { playedIn } from './support/games.ts';
import { television } from './support/stage-page.ts';
import { TablePage } from './support/table-page.ts';

/** Two of the example's heroes against one weak foe, so that the fight is short. Returns the GM's address. */
async function twoOnOne(url: string, id: string) {
  const game = await loadGame(id);
  const heroes = exampleState(game).cast.filter(isHero).slice(0, 2).map(recruitOf);
  const sheet = {
    ...game.content.templates.weak,
    overrides: id === 'tristat' ? { maxHp: 4 } : { faintLimit: 1 },
  };
  const cast = [...heroes, { name: 'Thug', side: 'foes', rolls: 'hand' as const, sheet }];
  return `${url}/#/server/${await postCampaign(url, newState(game, { name: 'Tonight', cast }))}/play`;
}

/** Messages come in order, so after a round trip a screen has all that it had been sent. */
const caughtUp = (screens: TablePage[]) =>
  Promise.all(
    screens.map(({ page }) =>
      page.evaluate(
        () =>
          new Promise((drawn) => {
            const { socket } = window as unknown as { socket: WebSocket };
            socket.addEventListener(
              'message',
              ({ data }) => data.includes('"pong"') && requestAnimationFrame(drawn),
            );
            socket.send(JSON.stringify({ type: 'ping' }));
          }),
      ),
    ),
  );

/** The next tap of the fight, on the screen of whoever's it is: the GM taps only what no player can. */
async function playOneStep(gm: TablePage, phones: TablePage[]) {
  for (const screen of [...phones, gm]) {
    const { page } = screen;
    const answer = page.locator('.question-panel [data-next]').first();
    const turn = page.locator(
      '.action-panel:visible:has(.action-head :is(.badge, [data-run])) [data-submit]',
    );
    const next = page.locator('.scene-bar [data-next]');
    for (const button of [answer, turn, next]) {
      if ((await button.count()) === 0) continue;
      await screen.send(button);
      return caughtUp([gm, ...phones]);
    }
  }
  throw new Error('Nobody can do anything');
}

for (const game of playedIn('tassar')) {
  test(`a GM and two phones fight in ${game}, through a restart in the middle of a defence`, async ({
    browser,
    ownServer,
    table: gm,
  }) => {
    await gm.page.addInitScript(KEEP_SOCKET);
    await gm.page.goto(await twoOnOne(ownServer.url, game));
    const link = await invite(gm);
    const ada = await join(browser, link, 'Ada');
    const bo = await join(browser, link, 'Bo');
    const phones = [ada, bo];
    for (const { page } of phones) expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await expect(gm.page.locator('[data-connected="true"]')).toHaveCount(2);
    await gm.page.keyboard.press('Escape');

    await gm.select('Thug');
    await gm.open('attack');
    await gm.set('target', ada.hero);
    await gm.submit();
    // One game asks for the defence before the attack's dice, and the other only after a hit.
    if ((await gm.page.locator('[data-question="attack"]').count()) > 0) await gm.roll([1, 2]);
    const defence = ada.page.locator('[data-question="defence"][data-kind="choice"]');
    await expect(defence).toBeVisible();
    await expect(bo.page.getByText(`Waiting for ${ada.hero}`)).toBeVisible();
    await expect(bo.questions).toHaveCount(0);
    expect(await ada.page.evaluate('buzzes.length')).toBe(1);
    expect(await bo.page.evaluate('buzzes.length')).toBe(0);

    await ownServer.kill();
    for (const { page } of [gm, ...phones]) await expect(page.getByText('Reconnecting')).toBeVisible();
    await ownServer.start();
    for (const { page } of [gm, ...phones]) await expect(page.getByText('Reconnecting')).toBeHidden();
    await ada.send(defence.locator('[data-option]').first());
    await caughtUp([gm, ...phones]);
    while ((await gm.questions.count()) > 0) await playOneStep(gm, phones);

    await gm.scene('start-fight');
    await caughtUp([gm, ...phones]);
    while ((await gm.page.locator('.turn-order[data-ordered="true"], .question-panel').count()) > 0)
      await playOneStep(gm, phones);
    await expect(gm.page.locator('.scene-bar [data-offer="start-fight"]')).toBeVisible();
    for (const phone of phones) {
      expect(phone.taps).toBeGreaterThan(0);
      await expect(phone.page.locator('.undo')).toHaveCount(0);
      expect(phone.faults).toEqual([]);
    }
  });
}

test('the GM reassigns and removes, a phone finds its seat again, and a TV only watches', async ({
  browser,
  server,
  table: gm,
}) => {
  await gm.page.goto(await twoOnOne(server.url, 'tassar'));
  const link = await invite(gm);
  const ada = await device(browser, link);
  await ada.page.locator('[data-hero]').first().click();
  await expectAccessible(ada.page);
  await ada.page.getByLabel('Your name').fill('<b>Ada</b>');
  await ada.page.locator('[data-join]').click();
  await expect(ada.page.locator('.play')).toBeVisible();
  await ada.page.goto(link);
  await expect(ada.page).toHaveURL(/#\/join\/seat\//);

  const second = gm.page.locator('.assignments li').nth(1);
  await second.getByRole('combobox').selectOption({ label: '<b>Ada</b>' });
  await expectAccessible(gm.page);
  const hero = await second.locator('label').innerText();
  await ada.select(hero);
  await expect(ada.actor).toHaveText(hero);

  const tv = await television(browser, gm);
  await expect(tv.face(hero)).toBeVisible();
  await expect(tv.page.locator('[data-submit], [data-offer]')).toHaveCount(0);
  await expect(gm.page.getByText('One TV is watching')).toBeVisible();

  await gm.page.getByRole('button', { name: 'Remove <b>Ada</b>' }).click();
  await gm.page.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect(ada.page.getByText('no longer leads to a seat')).toBeVisible();
  await ada.page.goto(link);
  await expect(ada.page.getByText('no longer valid')).toBeVisible();
  expect([...ada.faults, ...tv.faults]).toEqual([]);
});

test('another device is the GM only by the GM’s link', async ({ browser, server, table: gm }) => {
  await gm.page.goto(await twoOnOne(server.url, 'tassar'));
  const campaign = new URL(new URL(gm.page.url()).hash, await invite(gm)).href;
  const tablet = await device(browser, campaign);
  await expect(tablet.page.getByText('can’t be reached')).toBeVisible();
  await gm.page.locator('[data-option="gm"]').click();
  await tablet.page.goto(await gm.page.locator('[data-link]').inputValue());
  await expect(tablet.page.getByText('Carry on')).toBeVisible();
  await expect(tablet.page).toHaveURL(/#\/$/);
  await tablet.page.goto(campaign);
  await expect(tablet.page.locator('[data-invite]')).toBeVisible();
});

test('no acknowledged action is lost when the server is killed in play', async () => {
  expect((await soak(3)).acknowledged).toBeGreaterThan(0);
});
