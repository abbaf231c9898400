import { type ReactNode, useState } from 'react';
import { rounded } from '../../../engine/board/geometry/plane.ts';
import { isOnBoard } from '../../../engine/board/geometry/ways.ts';
import { startOf } from '../../../engine/board/placing.ts';
import { rescaled } from '../../../engine/board/rescale.ts';
import type { Board } from '../../../engine/board/types.ts';
import { MAP_CELL } from '../../../files/limits.ts';
import { useT } from '../../app/language.tsx';
import { usePicture } from '../../pictures/use-picture.ts';
import { Button } from '../../ui/button.tsx';
import { Chip } from '../../ui/chips.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { BoardCanvas, styleAt } from '../canvas.tsx';
import { Terrain } from '../terrain/terrain.tsx';
import { Crosshair, Marks } from './traces.tsx';
import { CursorNarration } from './narration.tsx';
import { fits, SizeLine } from './scale-dialog.tsx';
import { useCursor } from './use-cursor.ts';

const SIDES = ['heroes', 'foes'] as const;

type MapProps = {
  /** With a cell as its unit. */
  readonly board: Board;
  readonly onLay: (board: Board) => void;
  readonly onClose: () => void;
};

/** What a map file doesn't say: how long a cell is, and where the sides start, which may else be in solid rock. */
export function MapDialog({ board, onLay, onClose }: MapProps): ReactNode {
  const t = useT();
  const picture = usePicture(board.picture);
  const [cell, setCell] = useState(1);
  const [side, setSide] = useState<(typeof SIDES)[number]>('heroes');
  const [starts, setStarts] = useState({ heroes: startOf(board, 'heroes'), foes: startOf(board, 'foes') });
  const { cursor, canvas } = useCursor(board, ({ at }) => {
    if (!isOnBoard(board, rounded(at))) return;
    setStarts({ ...starts, [side]: rounded(at) });
    setSide(side === 'heroes' ? 'foes' : 'heroes');
  });
  const size = { width: board.width * cell, height: board.height * cell };
  const sides = SIDES.map((each) => (
    <Chip key={each} pressed={each === side} onClick={() => setSide(each)}>
      {t(`draw.map.${each}`)}
    </Chip>
  ));
  return (
    <Dialog title={t('draw.pick.map')} onClose={onClose}>
      <div className="draw-stage">
        <output className="draw-help">{t(`draw.map.${side}.help`)}</output>
        <BoardCanvas
          board={board}
          label={t('draw.canvas')}
          {...canvas}
          tools={<span className="row">{sides}</span>}
        >
          <Terrain board={board} picture={picture} seesThroughVeils />
          <Marks board={board}>{cursor && <Crosshair at={cursor.at} board={board} />}</Marks>
          {SIDES.map((each) => (
            <span
              key={each}
              className="at-point draw-start"
              data-colour={each === 'heroes' ? 'green' : 'red'}
              style={styleAt(starts[each])}
              aria-hidden
            >
              {t(`draw.map.${each}`)}
            </span>
          ))}
        </BoardCanvas>
        <div className="draw-form">
          <Stepper
            label={t('draw.cell')}
            value={cell}
            min={MAP_CELL.least}
            max={MAP_CELL.most}
            step={0.5}
            onChange={setCell}
          />
          <Button
            variant="primary"
            disabled={!fits(size)}
            onClick={() => onLay(rescaled({ ...board, starts }, cell))}
          >
            {t('draw.lay')}
          </Button>
          <SizeLine {...size} />
        </div>
        <CursorNarration board={board} cursor={cursor} />
      </div>
    </Dialog>
  );
}
