import type { ReactNode } from 'react';
import type { Board, Line, Point } from '../../../engine/board/types.ts';
import { Sheet } from '../marks.tsx';
import { linesPath } from '../terrain/paths.ts';

type MarksProps = { readonly board: Board; readonly children: ReactNode };

/** What the editor shows over the terrain, in the board's units. */
export const Marks = ({ board, children }: MarksProps): ReactNode => (
  <Sheet board={board} className="draw-marks">
    {children}
  </Sheet>
);

type TraceProps = { readonly lines: readonly Line[]; readonly look: 'line' | 'leaving' | 'dots' | 'cursor' };

/** It has a halo, so that it shows on any picture. */
export function Trace({ lines, look }: TraceProps): ReactNode {
  const d = linesPath(lines);
  return (
    <g className="draw-trace" data-look={look}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

export const Dots = ({ points }: { readonly points: Line }): ReactNode => (
  <Trace look="dots" lines={points.map((point) => [point, point])} />
);

export function Crosshair({ at: [x, y], board }: { readonly at: Point; readonly board: Board }): ReactNode {
  // oxfmt-ignore
  const lines: Line[] = [[[0, y], [board.width, y]], [[x, 0], [x, board.height]]];
  return <Trace look="cursor" lines={lines} />;
}
