import type { Board, Point } from '../../engine/board/types.ts';
import type { Command } from '../../engine/perform.ts';
import { type Character, isHero } from '../../engine/state.ts';

/** Where one side comes onto a board. With no starts, the two face each other across its middle. */
export function startOf({ starts, width, height }: Board, side: 'heroes' | 'foes'): Point {
  return starts?.[side] ?? [Math.round(width * (side === 'heroes' ? 0.25 : 0.75)), Math.round(height / 2)];
}

/** The commands that put these on a board, each side at its start. */
export const deploy = (board: Board, cast: readonly Character[]): Command[] => [
  // Or those who are yet to be moved would stand in the way of the first.
  ...cast.filter(({ at }) => at).map(({ id }): Command => ({ do: 'place', who: id, at: null })),
  ...cast.map((character): Command => ({
    do: 'place',
    who: character.id,
    at: startOf(board, isHero(character) ? 'heroes' : 'foes'),
    near: true,
  })),
];
