import { describe, expect, test } from 'vitest';
import { openTable } from '../../test/open-table.ts';
import { boardSchema } from '../engine/board/schema.ts';
import { characterOf } from '../engine/cast.ts';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { newState } from '../engine/new-state.ts';
import { recruitOf } from '../engine/recruit.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { GM, type Seat } from './seat.ts';

const ADA: Seat = { role: 'player', name: 'Ada', characters: ['hero'] };
const VEIL = [
  [20, 0],
  [30, 0],
  [30, 20],
  [20, 20],
];

async function table(game: Game, drawn: object = {}, lurker: object = { at: [25.5, 7.7] }) {
  const { average: sheet } = game.content.templates;
  const board = boardSchema.parse({ width: 30, height: 20, ...drawn });
  const cast = [
    { id: 'hero', name: 'Hero', sheet, at: [2, 2], rolls: 'app' },
    { id: 'foe', name: 'Foe', side: 'foes', sheet, at: [10, 2] },
    { id: 'lurker', name: 'Lurker', side: 'foes', sheet, ...lurker },
  ];
  const opened = await openTable(game, newState(game, { board, cast }));
  const act = (command: object, seat = GM) => opened.send({ type: 'act', command }, seat);
  const play = async (command: object, seat = GM) => expect(await act(command, seat)).toEqual({ ok: true });
  const who = (id: string) => characterOf(opened.view().state, id);
  const seen = () => opened.view(ADA).state.cast.map(({ id }) => id);
  return { ...opened, act, play, who, seen };
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('in $id', (game) => {
  test('board/optional: the GM puts anyone anywhere on the board, and a player moves only their own', async () => {
    const { act, play, who } = await table(game, {
      walls: [
        [
          [5, 0],
          [5, 20],
        ],
      ],
    });
    await play({ do: 'place', who: 'hero', at: [8, 8] });
    expect(who('hero').at).toEqual([8, 8]);
    expect(await act({ do: 'place', who: 'hero', at: [31, 8] })).toMatchObject({
      reason: { key: 'refusal.off-board' },
    });
    for (const command of [
      { do: 'place', who: 'hero', at: [1, 1] },
      { do: 'move', by: 'foe', to: [11, 2] },
      {
        do: 'edit-board',
        erase: {
          walls: [
            [
              [5, 0],
              [5, 20],
            ],
          ],
        },
      },
      { do: 'set-board', board: null },
    ])
      expect(await act(command, ADA)).toMatchObject({ ok: false, reason: 'refusal.not-yours' });
    await play({ do: 'move', by: 'hero', to: [9, 9] }, ADA);
    expect(who('hero').at).toEqual([9, 9]);
  });

  test('board/optional: only the GM may give a figure that the board measures', async () => {
    const { act, play } = await table(game);
    const attack = { do: 'attack', by: 'hero', target: 'foe' };
    const lists = game.id === 'tassar' ? { lineOfFire: [] } : { others: [] };
    for (const given of [{ distance: 1 }, { cover: 'none' }, lists])
      expect(await act({ ...attack, ...given }, ADA)).toMatchObject({ reason: 'refusal.not-yours' });
    await play({ do: 'place', who: 'foe', at: null });
    await play({ ...attack, distance: 1 }, ADA);
  });

  test('with `count`, the first stands at the point and the others near it, on their side of a wall', async () => {
    const { view } = await table(
      game,
      {
        walls: [
          [
            [14, 0],
            [14, 20],
          ],
        ],
        veils: [VEIL],
      },
      { at: [14.6, 10], count: 9 },
    );
    const spots = view()
      .state.cast.slice(2)
      .map(({ at }) => at!);
    expect(spots[0]).toEqual([14.6, 10]);
    for (const [x, y] of spots) {
      expect(x).toBeGreaterThan(14);
      expect(Math.hypot(x - 14.6, y - 10)).toBeLessThan(4);
      expect(spots.filter((other) => Math.hypot(other[0] - x, other[1] - y) < 1)).toHaveLength(1);
    }
  });

  test('board/veil: a foe under one is hidden, until it is lifted or they come out', async () => {
    const { play, send, seen, view, who } = await table(game, { veils: [VEIL] });
    expect(seen()).toEqual(['hero', 'foe']);
    expect(JSON.stringify(view(ADA))).not.toMatch(/25\.5|lurker/i);
    expect(recruitOf(who('lurker'))).toMatchObject({ hidden: false });
    await play({ do: 'edit-board', erase: { veils: [VEIL] } });
    expect(seen()).toEqual(['hero', 'foe', 'lurker']);
    await send({ type: 'undo' });
    expect(seen()).toEqual(['hero', 'foe']);
    await play({ do: 'move', by: 'lurker', to: [18, 7] });
    await play({ do: 'move', by: 'foe', to: [23.3, 2] });
    expect(seen()).toEqual(['hero', 'lurker']);
    expect(JSON.stringify(view(ADA))).not.toContain('23.3');
  });

  test('board/veil: whoever the GM has hidden stays so, and nobody is shown while under one', async () => {
    const { play, seen } = await table(game, { veils: [VEIL] });
    await play({ do: 'edit', who: 'lurker', profile: { hidden: false } });
    expect(seen()).not.toContain('lurker');
    await play({ do: 'edit', who: 'lurker', profile: { hidden: true } });
    await play({ do: 'set-board', board: null });
    expect(seen()).not.toContain('lurker');
  });

  test('board/veil: a hero who steps under one lifts it, and one who is put there is in view', async () => {
    const { play, seen, view } = await table(game, { veils: [VEIL] });
    await play({ do: 'place', who: 'hero', at: [22, 2] });
    expect([seen(), view().state.board?.veils.length]).toEqual([['hero', 'foe'], 1]);
    await play({ do: 'place', who: 'hero', at: [19, 2] });
    await play({ do: 'move', by: 'hero', to: [21, 2] }, ADA);
    expect([seen(), view().state.board?.veils.length]).toEqual([['hero', 'foe', 'lurker'], 0]);
  });

  test('board/veil: foes who join under one are not announced, and one who is archived is no longer under it', async () => {
    const { play, view } = await table(game, { veils: [VEIL] });
    const before = view(ADA);
    await play({
      do: 'add',
      cast: [{ name: 'Rat', side: 'foes', count: 3, at: [25, 15], sheet: game.content.templates.weak }],
    });
    await play({ do: 'archive', who: 'lurker' });
    expect(view(ADA).state).toEqual(before.state);
    expect(JSON.stringify(view(ADA).recent)).not.toContain('Rat');
    expect(view().state.archive[0]).toMatchObject({ hidden: false });
    expect(view().state.archive[0]).not.toHaveProperty('at');
  });

  test('a player fares the same wherever a hidden foe stands, and is not told where foes start', async () => {
    const views = [];
    for (const at of [
      [4, 2],
      [17, 17],
    ]) {
      const { play, view } = await table(
        game,
        { starts: { heroes: [1, 1], foes: at } },
        { at, hidden: true },
      );
      await play({ do: 'move', by: 'hero', to: [4, 2] }, ADA);
      const { state, recent } = view(ADA);
      views.push([state, Object.values(recent).map(({ events }) => events)]);
    }
    expect(views[0]).toEqual(views[1]);
  });

  test('a smaller board takes off those whom it has no room for, and undo puts them back', async () => {
    const { play, send, view, who } = await table(game);
    const before = view().state;
    await play({ do: 'edit-board', width: 9 });
    expect([who('hero').at, who('foe').at]).toEqual([[2, 2], undefined]);
    await send({ type: 'undo' });
    expect(view().state).toEqual(before);
  });

  test('erasing one of many walls is a small change, is undone in place, and is not done twice', async () => {
    const walls = Array.from({ length: 2000 }, (_, n) => [
      [n / 100, 10],
      [n / 100, 11],
    ]);
    const { act, play, send, view, store, id } = await table(game, { walls });
    const erase = { do: 'edit-board', erase: { walls: [walls[3]] } };
    await play(erase);
    expect(view().state.board?.walls).toEqual(walls.toSpliced(3, 1));
    expect(JSON.stringify([...(await store.entries(id, 1, 1))]).length).toBeLessThan(1000);
    expect(await act(erase)).toMatchObject({ reason: 'refusal.not-drawn' });
    await send({ type: 'undo' });
    expect(view().state.board?.walls).toEqual(walls);
  });

  test('a board past a limit is refused with the limit', async () => {
    const { act } = await table(game);
    const wall = Array.from({ length: LIMITS.wallPieces + 2 }, (_, n) => [n % 30, n % 20]);
    expect(await act({ do: 'edit-board', add: { walls: [wall] } })).toMatchObject({
      reason: { key: 'refusal.board-full.wallPieces', values: { found: 10_001, limit: 10_000 } },
    });
  });
});
