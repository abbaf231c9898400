import { expect, test } from 'vitest';
import { exampleState, openTable } from '../../../test/open-table.ts';
import { loadGame } from '../../games/index.ts';
import { edited } from './editing.ts';
import { rescaled } from './rescale.ts';
import { lineOf, rectangle, shut, stamps } from './shapes.ts';
import type { Board } from './types.ts';

const game = await loadGame('tristat');

const boardOf = (unit: number): Board => ({
  width: 20 * unit,
  height: 10 * unit,
  grid: unit,
  walls: [lineOf(unit, 0, unit, 4 * unit)],
  doors: [shut(unit, 4 * unit, unit, 6 * unit)],
  cover: [lineOf(2 * unit, 0, 3 * unit, unit)],
  ink: [lineOf(0, unit, unit, unit)],
  water: [{ area: rectangle(0, 0, unit, unit), current: true }],
  floors: [{ area: rectangle(0, 0, 2 * unit, unit), ground: 'stone' }],
  veils: [rectangle(16 * unit, 0, 20 * unit, 10 * unit)],
  props: stamps('log', [5 * unit, 5 * unit, 2 * unit, 30]),
  starts: { heroes: [3 * unit, 5 * unit], foes: [15 * unit, 5 * unit] },
});

test('scaling multiplies every length, and refuses a board that would be too big or too small', () => {
  expect(rescaled(boardOf(1), 1.5)).toEqual(boardOf(1.5));
  for (const factor of [51, 0.09]) expect(() => rescaled(boardOf(1), factor)).toThrow('refusal.board-side');
});

test('positions scale with the board in one undo, and who is under a veil stays there', async () => {
  const { send, view } = await openTable(game, { ...exampleState(game), board: boardOf(1) });
  const who = view().state.cast.at(-1)!.id;
  await send({ type: 'act', command: { do: 'place', who, at: [18, 10] } });
  const before = view().state;
  await send({ type: 'act', command: { do: 'edit-board', scale: 0.5 } });
  expect(view().state.board).toEqual(boardOf(0.5));
  expect(view().state.cast.at(-1)).toMatchObject({ at: [9, 5], hidden: true });
  expect(view().last?.events.map(({ key }) => key)).toEqual(['event.board-edited']);
  await send({ type: 'undo' });
  expect(view().state).toEqual(before);
});

test('a board that is cut smaller forgets starts that it has no room for', () => {
  expect(edited(boardOf(1), { width: 16 }).starts).toEqual(boardOf(1).starts);
  expect(edited(boardOf(1), { width: 14 })).not.toHaveProperty('starts');
});
