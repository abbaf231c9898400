import { type ReactNode, useState } from 'react';
import { between, distance, tenth } from '../../engine/board/geometry/plane.ts';
import { gapBetween, type Survey } from '../../engine/board/survey.ts';
import type { Point } from '../../engine/board/types.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { nudged, spotAt, tokenAt } from './hit.ts';
import { Edged, Sheet } from './marks.tsx';
import { Tag } from './tags.tsx';
import type { Gestures } from './use-steering.ts';

/** A way of using the board other than playing on it. */
export type Tool = Gestures & { readonly drawn: ReactNode; readonly says?: string };

/** From one token to another it gives the rules' distance, which is the gap between them. */
export function useRuler(survey: Survey, start: Point): Tool {
  const t = useT();
  const { game } = useTable();
  const { board } = survey;
  const [ends, setEnds] = useState<readonly [from: Point, to?: Point]>();
  const endAt = (point: Point): Point => tokenAt(survey, point, 0)?.at ?? spotAt(board, point);
  const [from = start, to = from] = ends ?? [];
  const [one, other] = [from, to].map((end) => tokenAt(survey, end, 0));
  const length =
    one?.at === from && other?.at === to ? gapBetween(survey, one, other) : tenth(distance(from, to));
  const says = ends?.[1] && t(game.display.board.length(length));
  return {
    says,
    onTap: (point) => setEnds(ends?.length === 1 ? [from, endAt(point)] : [endAt(point)]),
    onGrab(first) {
      const move = (point: Point): void => setEnds([endAt(first), endAt(point)]);
      return { move, end: move, cancel: () => setEnds(undefined) };
    },
    onKeyDown(event) {
      const next = nudged(board, to, event);
      if (next) setEnds([from, next]);
      else if (event.key === 'Enter') setEnds([to]);
      else return;
      event.preventDefault();
    },
    drawn: ends && (
      <>
        <Sheet board={board} className="board-plan">
          <Edged line={[from, to]} kind="ruler" />
        </Sheet>
        {says && (
          <Tag at={between(from, to, 0.5)} kind="ruler">
            <b>{says}</b>
          </Tag>
        )}
      </>
    ),
  };
}
