import { type ReactNode, useState } from 'react';
import { distance, tenth } from '../../../engine/board/geometry/plane.ts';
import type { Board, Line, Point } from '../../../engine/board/types.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { usePicture } from '../../pictures/use-picture.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { BoardCanvas, type Drag } from '../canvas.tsx';
import { Terrain } from '../terrain/terrain.tsx';
import { Crosshair, Dots, Marks, Trace } from './traces.tsx';
import { CursorNarration } from './narration.tsx';
import { endsOf } from './strokes.ts';
import { useCursor } from './use-cursor.ts';

type Size = Pick<Board, 'width' | 'height'>;

export const fits = ({ width, height }: Size): boolean =>
  Math.min(width, height) >= 1 && Math.max(width, height) <= LIMITS.boardSide;

export function SizeLine({ width, height }: Size): ReactNode {
  const t = useT();
  const units = useTable().game.display.board;
  const isFit = fits({ width, height });
  return (
    <output className="draw-size small" data-fits={isFit}>
      {t('draw.size', { width: units.length(tenth(width)), height: units.length(tenth(height)) })}{' '}
      {!isFit && t('refusal.board-side', { limit: LIMITS.boardSide })}
    </output>
  );
}

type ScaleProps = {
  readonly board: Board;
  readonly action: string;
  readonly onScale: (factor: number) => void;
  readonly onClose: () => void;
};

/** Asks for one known length. The line starts as the board's width, which is often the one that is known. */
export function ScaleDialog({ board, action, onScale, onClose }: ScaleProps): ReactNode {
  const t = useT();
  const picture = usePicture(board.picture);
  const [marks, setMarks] = useState<Line>([
    [0, board.height / 2],
    [board.width, board.height / 2],
  ]);
  const [known, setKnown] = useState<number>();
  const { cursor, canvas } = useCursor(board, ({ at }) =>
    setMarks(marks.length === 1 ? [...marks, at] : [at]),
  );
  const marked = distance(...endsOf(marks));
  const factor = known && marked ? known / marked : 1;
  const size = { width: board.width * factor, height: board.height * factor };
  const onGrab = (start: Point): Drag => {
    const move = (point: Point): void => setMarks([start, point]);
    return { move, end: move, cancel: () => setMarks(marks) };
  };
  return (
    <Dialog title={t('draw.scale')} onClose={onClose}>
      <div className="draw-stage">
        <p className="draw-help">{t('draw.scale.help')}</p>
        <BoardCanvas board={board} label={t('draw.canvas')} {...canvas} onGrab={onGrab}>
          <Terrain board={board} picture={picture} seesThroughVeils />
          <Marks board={board}>
            <Trace look="line" lines={[marks]} />
            <Dots points={marks} />
            {cursor && <Crosshair at={cursor.at} board={board} />}
          </Marks>
        </BoardCanvas>
        <div className="draw-form">
          <Stepper
            label={t('draw.scale.length')}
            value={known}
            placeholder={tenth(marked)}
            min={0.1}
            max={LIMITS.boardSide}
            fractions
            onChange={setKnown}
            onClear={() => setKnown(undefined)}
          />
          <Button variant="primary" disabled={marked === 0 || !fits(size)} onClick={() => onScale(factor)}>
            {action}
          </Button>
          <SizeLine {...size} />
        </div>
        <CursorNarration board={board} cursor={cursor} />
      </div>
    </Dialog>
  );
}
