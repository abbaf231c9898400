import { describe, expect, test } from 'vitest';
import { openTable } from '../../test/open-table.ts';
import { boardSchema } from '../engine/board/schema.ts';
import type { Game } from '../engine/game.ts';
import { attempt, preview } from '../engine/hosts/table-host.ts';
import { newState } from '../engine/new-state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Seat } from './seat.ts';

const ADA: Seat = { role: 'player', name: 'Ada', characters: ['hero'] };
const FAR = [25, 17];
const VEIL = [
  [20, 0],
  [30, 0],
  [30, 20],
  [20, 20],
];

/** What the player and the GM get of one command. Every roll fails. */
async function after(game: Game, command: object, lurker: object, sheet = {}) {
  const board = boardSchema.parse({ width: 30, height: 20, veils: [VEIL] });
  const shared = {
    sheet: { ...(game.content.templates.average as object), ...sheet },
    rolls: 'app',
    asked: false,
  };
  const cast = [
    { ...shared, id: 'hero', name: 'Hero', at: [2, 2] },
    { ...shared, id: 'foe', name: 'Foe', side: 'foes', at: [12, 2] },
    { ...shared, id: 'lurker', name: 'Lurker', side: 'foes', ...lurker },
  ];
  let rolled = 0;
  const { send, view } = await openTable(game, newState(game, { board, cast }), () => 5 + (rolled++ % 2));
  expect(await send({ type: 'act', command })).toEqual({ ok: true });
  const { state, recent, pending } = view(ADA);
  const keys = Object.values(view().recent).flatMap(({ events }) => events.map(({ key }) => key));
  return { seen: { state, pending, log: Object.values(recent).map(({ events }) => events) }, keys };
}

describe.each(await Promise.all(GAME_IDS.map(loadGame)))(
  'board/veil in $id: a player gets the same',
  (game) => {
    test.each([
      ['wherever a move out of hiding began', { do: 'move', by: 'lurker', to: [15, 15] }],
      ['if an attack followed it', { do: 'attack', by: 'lurker', target: 'hero', to: [3.5, 2] }],
      ['whoever is beside a spot at its edge', { do: 'place', who: 'foe', at: [19.7, 8], near: true }],
    ])('%s', async (_name, command) => {
      const [near, far] = [
        await after(game, command, { at: [20.2, 8] }),
        await after(game, command, { at: FAR }),
      ];
      expect(near.seen).toEqual(far.seen);
    });
  },
);

describe('board/line-of-fire: a stray shot does not tell where someone hidden is', async () => {
  const game = await loadGame('tassar');

  test.each([
    ['in its way', { by: 'hero', target: 'foe' }, [6, 2]],
    ['behind it', { by: 'lurker', target: 'hero' }, [18, 2]],
  ])('%s', async (_name, shot, spot) => {
    const from = (at: number[]) =>
      after(game, { do: 'attack', ...shot }, { at, hidden: true }, { weapons: ['bow'] });
    const [inLine, aside] = [await from(spot), await from([9, 12])];
    expect(inLine.keys).toContain('event.stray.failure');
    expect(inLine.seen).toEqual(aside.seen);
  });

  test('and a shooter who rolls by hand is not asked for it', () => {
    const sheet = { ...(game.content.templates.average as object), weapons: ['bow'] };
    const cast = [
      { id: 'hero', name: 'Hero', sheet, at: [2, 2], rolls: 'hand' },
      { id: 'foe', name: 'Foe', side: 'foes', sheet, at: [12, 2], rolls: 'app' },
      { id: 'lurker', name: 'Lurker', side: 'foes', sheet, at: [6, 2], rolls: 'app', hidden: true },
    ];
    const state = newState(game, { board: boardSchema.parse({ width: 30, height: 20 }), cast });
    const command = { do: 'attack', by: 'hero', target: 'foe', defence: 'none' };
    const key = preview(game, state, command).roll!.key;
    const { status, events } = attempt(game, state, { command, answers: { [key]: [6, 5] } }, () => 6);
    expect([status, events.at(-1)?.key]).toEqual(['done', 'event.stray.failure']);
  });
});
