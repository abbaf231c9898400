import type { Browser } from '@playwright/test';
import type { Board } from '../src/engine/board/types.ts';
import type { Game } from '../src/engine/game.ts';
import { playScripted } from '../src/engine/hosts/script-host.ts';
import { newState } from '../src/engine/new-state.ts';
import { seededDie } from '../src/engine/random.ts';
import { recruitOf } from '../src/engine/recruit.ts';
import { loadGame } from '../src/games/index.ts';
import { MILL_BRIDGE } from '../src/games/tassar/boards/mill-bridge.ts';
import { WAREHOUSE } from '../src/games/tristat/boards/warehouse.ts';
import { postCampaign } from '../test/live/client.ts';
import { exampleState } from '../test/open-table.ts';
import { BoardPage } from './support/board-page.ts';
import { seated } from './support/devices.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import type { TablePage } from './support/table-page.ts';

/** The example's hero of this name, whom the app rolls and defends for. */
function hero(game: Game, name: string, at: number[], overrides: object) {
  const recruit = recruitOf(exampleState(game).cast.find((each) => each.name === name)!);
  return { ...recruit, id: name, at, rolls: 'app', asked: false, sheet: { ...recruit.sheet, overrides } };
}

/** A fight in which the first of the cast has the first turn, on a phone. */
async function fightOn(
  game: Game,
  board: Board,
  cast: object[],
  url: string,
  gm: TablePage,
  browser: Browser,
) {
  const before = newState(game, { name: 'Tonight', board, cast });
  const state = Array.from(
    { length: 200 },
    (_, seed) => playScripted(game, before, { do: 'start-fight' }, {}, seededDie(seed)).state,
  ).find((each) => game.rules.acting(each).join() === before.cast[0]!.id)!;
  await gm.page.goto(`${url}/#/server/${await postCampaign(url, state)}/play`);
  const phone = await seated(browser, gm);
  return { phone, onPhone: new BoardPage(phone, board), onLaptop: new BoardPage(gm, board) };
}

test('Tassar: archers across a stream', async ({ table: gm, server, browser }) => {
  const game = await loadGame('tassar');
  const sheet = { ...game.content.templates.weak, weapons: ['sling'], overrides: { faintLimit: 1 } };
  const shrew = { side: 'foes', emblem: 'rat', sheet };
  const board = {
    ...MILL_BRIDGE,
    veils: [
      [
        [17.5, 1.2],
        [26, 1.2],
        [26, 6.5],
        [17.5, 6.5],
      ],
    ],
  } as Board;
  const cast = [
    hero(game, 'Vilja', [8, 13], { faintLimit: 200, deathLimit: 300 }),
    { ...shrew, id: 'near', name: 'Shrew 1', at: [18, 9.8] },
    { ...shrew, id: 'covered', name: 'Shrew 2', at: [19, 14.2] },
    { ...shrew, id: 'lurker', name: 'Miller', at: [20.3, 4.7] },
  ];
  const { phone, onPhone, onLaptop } = await fightOn(game, board, cast, server.url, gm, browser);
  await expect(onLaptop.token('lurker')).toBeVisible();
  await expect(onPhone.token('covered')).toHaveAccessibleName(
    /^Shrew 2, 10\.1 dm to the right, seen from Vilja, Half in cover/,
  );
  await expect(onPhone.token('lurker')).toHaveCount(0);
  await expect(phone.page.locator('.board-reach [data-pace]')).toHaveCount(2);
  await expectAccessible(phone.page);

  await test.step('a drag shows its length and the odds from there, and a wet one waits for a yes', async () => {
    await onPhone.touch(
      [
        [
          [8, 13],
          [13.5, 14],
        ],
      ],
      async () => {
        await expect(onPhone.dragged).toHaveAccessibleName(/Ends in the current/);
      },
    );
    await phone.page.locator('.board-bar').getByRole('button', { name: 'Cancel' }).click();
    await onPhone.touch(
      [
        [
          [8, 13],
          [8, 15],
        ],
      ],
      async () => {
        await expect(onPhone.dragged).toHaveAccessibleName(/^Vilja\. Moves 2 dm · \d+%$/);
      },
    );
    await onLaptop.expectAt('Vilja', [8, 15]);
    await gm.undo();
    await onPhone.expectAt('Vilja', [8, 13]);
  });

  await test.step('a drag is called off when the turn ends under it', async () => {
    const ghost = onPhone.dragged;
    await onPhone.touch(
      [
        [
          [8, 13],
          [8, 15],
        ],
      ],
      async () => {
        await expect(ghost).toHaveCount(1);
        await gm.instant('end-turn');
        await expect(ghost).toHaveCount(0);
      },
    );
    await expect(phone.page.locator('.board-bar')).toHaveCount(0);
    await gm.undo();
    await expect(phone.page.locator('.action-head')).toContainText('Your turn');
  });

  await test.step('a shot takes two taps', async () => {
    phone.taps = 0;
    await onPhone.tap([19, 14.2]);
    await expect(onPhone.facts).toHaveText('At Shrew 2, 10.1 dmHalf in cover');
    await expect(onPhone.tag('chance')).toHaveText(/\d%/);
    await phone.submit();
    expect(phone.taps).toBe(2);
    await gm.log.getByRole('button', { name: 'Vilja shoots an arrow at Shrew 2' }).click();
    await expect(gm.log).toContainText('10.1 dm');
  });

  await test.step('the pointer, the ruler, pinching and the veil', async () => {
    await phone.page.locator('[data-tool="pointer"]').click();
    await onPhone.tap([14, 10]);
    await expect(gm.page.locator('.board-pointer')).toHaveText('Ada');
    await phone.page.locator('[data-tool="ruler"]').click();
    await onPhone.touch([
      [
        [8, 13],
        [19, 14.2],
      ],
    ]);
    await expect(onPhone.tag('ruler')).toHaveText('10.1 dm');
    await phone.page.locator('[data-tool="ruler"]').click();
    const unit = await onPhone.unit();
    await onPhone.touch([
      [
        [13, 12],
        [12, 12],
      ],
      [
        [15, 12],
        [16, 12],
      ],
    ]);
    expect(await onPhone.unit()).toBeCloseTo(2 * unit, 0);
    await gm.send(gm.page.getByRole('button', { name: 'Lift the veil' }));
    await expect(onPhone.token('lurker')).toHaveCount(1);
  });

  await gm.select('Miller');
  await gm.page.getByRole('button', { name: 'Character settings' }).click();
  await gm.send(gm.page.locator('dialog').getByRole('button', { name: 'Leaves the table' }));
  await expect(onPhone.token('lurker')).toHaveCount(0);
  expect(phone.faults).toEqual([]);
});

test('Tri-Stat: a grenade in a warehouse', async ({ table: gm, server, browser }) => {
  const game = await loadGame('tristat');
  const sheet = {
    ...game.content.templates.weak,
    weapons: ['light-pistol'],
    overrides: { maxHp: 1, dcv: 0 },
  };
  const gunman = { side: 'foes', emblem: 'mask', rolls: 'hand', sheet };
  const cast = [
    {
      ...hero(game, 'Saara', [10, 8.5], { maxHp: 900, acv: 12 }),
      rolls: 'hand',
      status: { hand: 'grenade' },
    },
    ...[
      [20, 7],
      [22, 9],
      [20, 11.5],
      [24, 8],
    ].map((at, n) => ({ ...gunman, id: `g${n}`, name: `Gunman ${n + 1}`, at })),
  ];
  const { phone, onPhone, onLaptop } = await fightOn(game, WAREHOUSE, cast, server.url, gm, browser);

  await test.step('the GM moves a token by keyboard, and zooms with the wheel', async () => {
    await onLaptop.token('g3').focus();
    await gm.press('ArrowLeft', 'ArrowDown', 'ArrowDown', 'Enter');
    await onPhone.expectAt('g3', [23, 10]);
    const unit = await onLaptop.unit();
    await onLaptop.token('g3').hover();
    await gm.page.mouse.wheel(0, -120);
    await expect.poll(() => onLaptop.unit()).toBeGreaterThan(unit * 1.1);
    await expectAccessible(gm.page);
  });

  await test.step('a grenade on four foes takes two taps', async () => {
    phone.taps = 0;
    await onPhone.tap([21, 9]);
    await expect(onPhone.facts).toContainText('Catches Gunman 1–4');
    await expect(onPhone.tag('risk')).toHaveCount(4);
    await phone.submit();
    expect(phone.taps).toBe(2);
    await phone.roll([1, 2], 'attack');
    await phone.answerAll();
    for (const number of [1, 2, 3, 4]) await gm.roll([5, 6], 'defence', `Gunman ${number}`);
    await gm.answerAll();
    await expect(gm.log).toContainText('grenade');
    await expect(phone.page.locator('[data-token][data-down="true"]')).toHaveCount(4);
  });

  expect(phone.faults).toEqual([]);
});
