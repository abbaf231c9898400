import './marks.css';
import { memo, type ReactNode, useId } from 'react';
import { areaWithin } from '../../engine/board/geometry/ways.ts';
import type { Paces, Plan } from '../../engine/board/plan.ts';
import { isPlaced, radiusOf, type Survey } from '../../engine/board/survey.ts';
import type { Board, Line, Point } from '../../engine/board/types.ts';
import { isInCurrent } from '../../engine/board/water.ts';
import { findCharacter } from '../../engine/cast.ts';
import type { CharacterId } from '../../engine/state.ts';
import { areasPath, linesPath } from './terrain/paths.ts';

type SheetProps = { readonly board: Board; readonly className: string; readonly children: ReactNode };

/** A clear sheet over the board, to draw on in its units. */
export function Sheet({ board, className, children }: SheetProps): ReactNode {
  return (
    <svg className={`board-sheet ${className}`} viewBox={`0 0 ${board.width} ${board.height}`} aria-hidden>
      {children}
    </svg>
  );
}

type ReachProps = Paces & { readonly board: Board; readonly from: Point };

/** Where someone can walk and run, short of a current. */
export const Reach = memo(function Reach({ board, from, walk, run, passesWater }: ReachProps): ReactNode {
  const id = useId();
  const areaOf = (pace: string, length: number): ReactNode => {
    if (length === 0 || length === Infinity) return null;
    const d = areasPath(
      areaWithin(board, from, length, { keepsDry: !passesWater && !isInCurrent(board, from) }),
    );
    // The areas overlap, so their common edge is what is left of their outlines once they are filled in.
    return (
      <g data-pace={pace}>
        <mask id={id + pace}>
          <path d={d} />
        </mask>
        <path className="reach-edge" d={d} mask={`url(#${id}${pace})`} />
        <path className="reach-inside" d={d} />
      </g>
    );
  };
  return (
    <Sheet board={board} className="board-reach">
      {areaOf('run', run)}
      {areaOf('walk', walk)}
    </Sheet>
  );
});

/** A line that shows on any ground. */
export function Edged({ line, kind }: { readonly line: Line; readonly kind: string }): ReactNode {
  return (
    <>
      <path className="mark-edge" d={linesPath([line])} />
      <path className="mark-line" data-kind={kind} d={linesPath([line])} />
    </>
  );
}

/** What a command would do: the way, the lines of attack, the area, and rings on those whom it concerns. */
export function PlanMarks({ survey, plan }: { readonly survey: Survey; readonly plan: Plan }): ReactNode {
  const { state, board } = survey;
  const { move, aims, area } = plan;
  const from = move?.points.at(-1) ?? findCharacter(state, plan.by)?.at;
  const ring = (id: CharacterId, kind: string): ReactNode => {
    const character = findCharacter(state, id);
    if (!isPlaced(character)) return null;
    const [cx, cy] = character.at;
    return (
      <circle
        key={`${kind}/${id}`}
        className="mark-ring"
        data-kind={kind}
        {...{ cx, cy }}
        r={radiusOf(survey, character) + 0.45}
      />
    );
  };
  return (
    <Sheet board={board} className="board-plan">
      {area && <circle className="mark-area" cx={area.at[0]} cy={area.at[1]} r={area.radius} />}
      {area && from && <Edged line={[from, area.at]} kind="shot" />}
      {move && <Edged line={move.points} kind={move.pace} />}
      {aims.map(({ target, kind }, index) => {
        const to = findCharacter(state, target)?.at;
        return from && to && <Edged key={index} line={[from, to]} kind={kind} />;
      })}
      {[...new Set([...aims.map(({ target }) => target), ...(area?.caught ?? [])])].map((id) =>
        ring(id, 'target'),
      )}
      {[...new Set([...aims.flatMap(({ endangered }) => endangered), ...(move?.provokes ?? [])])].map((id) =>
        ring(id, 'warning'),
      )}
    </Sheet>
  );
}
