import { type KeyboardEvent, useState } from 'react';
import { clamp, thousandth } from '../../../engine/board/rescale.ts';
import type { Board, Point } from '../../../engine/board/types.ts';
import { ARROWS } from '../hit.ts';
import { weightOf } from '../terrain/paths.ts';

/** How far from what it means a finger lands, in pixels. */
const FINGER = 14;

export const reachOf = (pixel: number): number => FINGER * pixel;

export type Spot = { readonly at: Point; readonly reach: number };

type Pointing = {
  /** There is none until a key is used. */
  readonly cursor: Spot | undefined;
  readonly canvas: {
    readonly follows: readonly Point[];
    onKeyDown(this: void, event: KeyboardEvent): void;
    onTap(this: void, at: Point, pixel: number): void;
  };
};

/** Makes a tap and Enter the same thing. The arrows move a cursor by a cell, or with Shift by a quarter. */
export function useCursor(board: Board, onPoint: (spot: Spot) => void): Pointing {
  const [cursor, setCursor] = useState<Spot>();
  const cell = board.grid ?? Math.round(weightOf(board));
  const middle = (side: number): number => Math.floor(side / 2 / cell) * cell;
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (cursor && !arrow) return onPoint(cursor);
    const [x, y] = cursor?.at ?? [middle(board.width), middle(board.height)];
    const [dx, dy] = arrow ?? [0, 0];
    const step = event.shiftKey ? cell / 4 : cell;
    setCursor({
      at: [
        thousandth(clamp(x + dx * step, 0, board.width)),
        thousandth(clamp(y + dy * step, 0, board.height)),
      ],
      reach: step * 0.55,
    });
  };
  const onTap = (at: Point, pixel: number): void => {
    setCursor(undefined);
    onPoint({ at, reach: reachOf(pixel) });
  };
  return { cursor, canvas: { follows: cursor ? [cursor.at] : [], onKeyDown, onTap } };
}
