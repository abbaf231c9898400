import { memo, type ReactNode } from 'react';
import type { Board, Point } from '../../../engine/board/types.ts';
import { useTable } from '../../app/table-context.ts';
import { Props } from '../terrain/props.tsx';
import { handlesOf } from './drags.ts';
import { Crosshair, Dots, Marks, Trace } from './traces.tsx';
import { contourOf, pointsOf, withPoints } from './things.ts';
import type { Tools } from './use-tools.ts';

/** For scale. */
const FaintCast = memo(function FaintCast(): ReactNode {
  const { game, state } = useTable();
  return state.cast.map((character) => {
    const { id, at, colour } = character;
    const radius = game.rules.board.girth(character) / 2;
    return (
      at && (
        <circle key={id} className="draw-creature" data-colour={colour} cx={at[0]} cy={at[1]} r={radius} />
      )
    );
  });
});

type WorkProps = { readonly board: Board; readonly tools: Tools; readonly cursor: Point | undefined };

/** All that is not yet on the board: a stroke, points, the selection and what is being moved. */
export function WorkInHand({ board, tools, cursor }: WorkProps): ReactNode {
  const { points, sketch, selected, heldAt } = tools;
  const carried =
    selected && heldAt && cursor
      ? withPoints(
          selected,
          pointsOf(selected).map(([x, y]) => [x + cursor[0] - heldAt[0], y + cursor[1] - heldAt[1]]),
        )
      : selected;
  const coming = sketch ? (sketch.add?.slice(-1) ?? []) : carried ? [carried] : [];
  const leaving = sketch?.add
    ? sketch.erase?.slice(0, 1)
    : (sketch?.erase ?? (selected && heldAt && [selected]));
  const line = sketch?.stroke ?? (cursor && points.length > 0 ? [...points, cursor] : points);
  const isAtRest = selected && !sketch && !heldAt;
  // A line over a door would hide whether it is open or locked.
  const isDoor = isAtRest && selected.kind === 'doors';
  const outlines = isDoor ? [] : coming.map(contourOf);
  return (
    <Marks board={board}>
      <FaintCast />
      {(sketch ?? heldAt) && (
        <g className="prop-picture">
          <Props props={coming.flatMap((thing) => (thing.kind === 'props' ? [thing.item] : []))} />
        </g>
      )}
      <Trace look="line" lines={[...outlines, ...(line.length > 1 ? [line] : [])]} />
      <Trace look="leaving" lines={leaving?.map(contourOf) ?? []} />
      <Dots points={isAtRest && (isDoor || tools.tool === 'select') ? handlesOf(selected) : points} />
      {cursor && <Crosshair at={cursor} board={board} />}
    </Marks>
  );
}
