import type { Page } from '@playwright/test';
import { loadGame } from '../src/games/index.ts';
import { crowdedExample } from '../test/crowd.ts';
import { connect, postCampaign, viewOf } from '../test/live/client.ts';
import { openTable } from '../test/open-table.ts';
import { seated } from './support/devices.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

/** Four heroes, a boss and ten gunmen, on seeded dice, with all before `name` having passed their turn. */
async function gunfightAt(name: string) {
  const game = await loadGame('tristat');
  const state = crowdedExample(game, { heroes: 4, crowd: 10, onBoard: true });
  const { send, view } = await openTable(game, state, 5);
  const act = async (command: object) =>
    expect(await send({ type: 'act', command } as never)).toMatchObject({ ok: true });
  await act({ do: 'set-rolls', who: state.cast.map(({ id }) => id), rolls: 'app' });
  await act({ do: 'start-fight' });
  const acting = () => game.rules.acting(view().state);
  const { id } = state.cast.find((each) => each.name === name)!;
  while (!acting().includes(id)) await act({ do: 'end-turn', by: acting()[0] });
  return view().state;
}

/** What has to be scrolled to be seen whole. The log always has more. */
const scrolling = (page: Page) =>
  page
    .locator('html, .play-cast, .play-stage, .play-turn, .turn-order')
    .evaluateAll((all) =>
      all.flatMap((each) =>
        each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth
          ? `${each.tagName}.${each.className}`
          : [],
      ),
    );

const boxesOfMarks = (page: Page) =>
  page.locator('.crowd-mark').evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

test('four heroes, a boss and ten gunmen fit a laptop, on a board and off it, and nothing moves as they fall', async ({
  page,
  table,
  server,
  browser,
}) => {
  const state = await gunfightAt('Thug 2');
  const campaign = await postCampaign(server.url, state);
  const gm = await connect(server.url, { campaign });
  const act = async (command: object) =>
    expect(await gm.send({ type: 'act', command } as never)).toEqual({ ok: true });
  const idOf = (name: string) => viewOf(gm).state.cast.find((each) => each.name === name)!.id;
  await page.goto(`/#/server/${campaign}/play`);
  await table.select('Thug 2');
  await expect(page.locator('.token')).toHaveCount(15);
  await expect(page.locator('[data-odds]')).toBeVisible();
  const before = await boxesOfMarks(page);
  expect(before.filter(({ width, height }) => width >= 44 && height >= 44)).toHaveLength(10);

  await act({ do: 'set-status', who: state.cast[0]!.id, hp: 3, prone: true, shockRounds: 4 });
  await act({ do: 'set-status', who: idOf('Thug 3'), hp: -2 });
  await act({ do: 'edit', who: idOf('Thug 4'), profile: { hidden: true, takenOver: true } });
  await act({ do: 'edit', who: idOf('Thug 7'), profile: { leader: true, takenOver: true } });
  await expect(table.mark('Thug 4')).toHaveAccessibleName(/^Thug 4, .*HP, I play this one myself, Hidden/);
  await expect(table.mark('Thug 3')).toHaveAccessibleName(/^Thug 3, −2\/\d+ HP, Unconscious/);
  expect(await boxesOfMarks(page)).toEqual(before);
  expect(await scrolling(page)).toEqual([]);

  await table.mark('Thug 2').press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(table.actor).toHaveText('Thug 1');
  await expect(table.card('Thug').locator('.card-name')).toHaveText('Thug 1');

  await table.putBoardAway();
  await table.select('Thug 2');
  await expect(page.locator('[data-odds]')).toBeVisible();
  expect(await scrolling(page)).toEqual([]);

  await table.select(state.cast[1]!.name);
  await table.open('attack');
  await expect(page.locator('dialog [data-field="target"]')).toBeVisible();
  const targets = page.locator('[data-field="target"] .chip-character');
  const likely = await targets.allInnerTexts();
  expect(likely).toHaveLength(4);
  await act({ do: 'set-status', who: idOf(likely[0]!), hp: -1 });
  await expect(targets.first()).toHaveAttribute('aria-pressed', 'false');
  expect((await targets.allInnerTexts()).slice(0, 4)).toEqual(likely);
  await table.set('target', 'Thug 3');
  await expect(targets).toHaveCount(14);
  await expect(targets.and(page.locator('[aria-pressed="true"]'))).toHaveText('Thug 3');
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(table.mark('Thug 7')).toHaveAccessibleName(/Leader/);
  const ada = await seated(browser, table);
  await expect(ada.page.locator('.crowd-mark')).toHaveCount(9);
  await expect(ada.mark('Thug 4')).toHaveCount(0);
  await expect(ada.mark('Thug 7')).not.toHaveAccessibleName(/Leader|myself|HP/);
  gm.close();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const name of ['Thug 1', 'Saara 1'])
    test(`${name}'s ways of attacking are whole above the buttons, under a board and under a list of targets`, async ({
      page,
      table,
      server,
    }) => {
      await page.goto(`/#/server/${await postCampaign(server.url, await gunfightAt(name))}/play`);
      const expectWhole = async () => {
        const card = page.locator('.odds-alternative').first();
        await expect(card).toBeInViewport({ ratio: 1 });
        const [above, below] = [await card.boundingBox(), await page.locator('.form-buttons').boundingBox()];
        expect(above!.y + above!.height).toBeLessThanOrEqual(below!.y);
      };
      await table.select(name);
      await page.locator('.play-board').evaluate((board) => board.scrollIntoView());
      await expectWhole();
      await table.putBoardAway();
      await expectWhole();
    });
});
