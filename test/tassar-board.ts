import type { Point } from '../src/engine/board/types.ts';
import { stage, type Stage, startFight } from './tassar.ts';

type Members = Parameters<typeof stage>[0];

/** Examples have their origin in the middle of a board of 60 by 60. */
export const at = (x: number, y: number): Point => [x + 30, y + 30];

/** From x, y, x, y and so on. */
export const line = (...figures: number[]) =>
  figures.flatMap((x, index) => (index % 2 === 0 ? [at(x, figures[index + 1]!)] : []));

export const box = (left: number, top: number, right: number, bottom: number) =>
  line(left, top, right, top, right, bottom, left, bottom, left, top);

/** A strong current from the top of the board to `bottom`. */
export const river = (left: number, right: number, bottom = 30) => ({
  area: box(left, -30, right, bottom).slice(0, 4),
  current: true,
});

/** Members with an `at` stand there. */
export function onBoard(members: Members, terrain: object = {}) {
  const entries = Object.entries(members);
  const table = stage(Object.fromEntries(entries.map(([name, { at: _at, ...member }]) => [name, member])));
  table.play({ do: 'set-board', board: { width: 60, height: 60, ...terrain } });
  for (const [who, member] of entries) if (member['at']) table.play({ do: 'place', who, at: member['at'] });
  return table;
}

/** They act in the order given, if they are equally quick. */
export const fightOn = (members: Members, terrain?: object) =>
  startFight(onBoard(members, terrain), ...Object.keys(members));

export const placeOf = (table: Stage, name: string) => table.get(name).at;
