import { type RefObject, useLayoutEffect, useRef } from 'react';
import { distance, lengthOf } from '../../engine/board/geometry/plane.ts';
import { wayBetween } from '../../engine/board/geometry/ways.ts';
import type { Board, Point } from '../../engine/board/types.ts';
import { styleAt } from './canvas.tsx';

/** `effects.css` holds a shot back for most of this. */
const MOVE_MS = 380;

/** Someone who would have had to walk this many times as far was lifted there. */
const MOST_DETOUR = 4;

/** Slides an element along the way from where it was. */
export function useWalk<T extends HTMLElement>(board: Board, [x, y]: Point): RefObject<T | null> {
  const element = useRef<T>(null);
  const last = useRef<Point>([x, y]);
  useLayoutEffect(() => {
    const [from, to]: [Point, Point] = [last.current, [x, y]];
    last.current = to;
    if (distance(from, to) === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const way = wayBetween(board, from, to);
    const points = way && way.length < MOST_DETOUR * distance(from, to) + 1 ? way.points : [from, to];
    const frames = points.map((point, at) => ({
      translate: styleAt(point).translate,
      offset: lengthOf(points.slice(0, at + 1)) / lengthOf(points),
    }));
    element.current?.animate(frames, { duration: MOVE_MS, easing: 'ease-in-out' });
  }, [board, x, y]);
  return element;
}
