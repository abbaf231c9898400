import '../../board/editor/editor.css';
import { type ReactNode, useState } from 'react';
import { distance } from '../../../engine/board/geometry/plane.ts';
import { startOf } from '../../../engine/board/placing.ts';
import { isPlaced } from '../../../engine/board/survey.ts';
import type { Board, Point } from '../../../engine/board/types.ts';
import type { Recruit, State } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { BoardCanvas, type Drag, styleAt } from '../../board/canvas.tsx';
import { nudged, spotAt } from '../../board/hit.ts';
import { Terrain } from '../../board/terrain/terrain.tsx';
import { Face, sizeOf } from '../../board/token.tsx';
import { usePicture } from '../../pictures/use-picture.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Select } from '../../ui/fields.tsx';
import { oneByOne } from './positions.ts';

/** In pixels. */
const FINGER = 22;

type Props = {
  readonly cast: readonly Recruit[];
  readonly board: Board;
  /** From `rehearsal`. */
  readonly staged: State;
  readonly onChange: (changes: { readonly cast?: Recruit[]; readonly board?: Board }) => void;
  readonly onClose: () => void;
};

/**
 * Each foe is a piece, and the heroes' start is the last. A piece is dragged, or picked and then given a spot. Pieces can be
 * too small and close to be buttons: a tap takes the nearest, and the list has them all.
 */
export function PlacingDialog({ cast, board, staged, onChange, onClose }: Props): ReactNode {
  const t = useT();
  const { game } = useTable();
  const picture = usePicture(board.picture);
  const [picked, setPicked] = useState(0);
  const [dragged, setDragged] = useState<Point>();
  const foes = staged.cast.filter(isPlaced);
  const spots = [...foes.map(({ at }) => at), startOf(board, 'heroes')];
  const nameOf = (piece: number): string => foes[piece]?.name ?? t('draw.map.heroes');

  function put(piece: number, point: Point): void {
    const at = spotAt(board, point);
    if (piece < foes.length) onChange({ cast: oneByOne(cast, spots.with(piece, at)) });
    else onChange({ board: { ...board, starts: { heroes: at, foes: startOf(board, 'foes') } } });
  }

  function pieceAt(point: Point, pixel: number): number | undefined {
    const gaps = spots.map((spot) => distance(spot, point));
    const nearest = Math.min(...gaps);
    return nearest <= Math.max(0.5, FINGER * pixel) ? gaps.indexOf(nearest) : undefined;
  }

  function onGrab(point: Point, pixel: number): Drag | undefined {
    const piece = pieceAt(point, pixel);
    if (piece === undefined) return undefined;
    return {
      move(to) {
        setPicked(piece);
        setDragged(spotAt(board, to));
      },
      end(to) {
        setDragged(undefined);
        put(piece, to);
      },
      cancel: () => setDragged(undefined),
    };
  }

  function onTap(point: Point, pixel: number): void {
    const piece = pieceAt(point, pixel);
    if (piece === undefined) put(picked, point);
    else setPicked(piece);
  }

  return (
    <Dialog title={t('writer.board.place')} onClose={onClose}>
      <div className="draw-stage">
        <p className="draw-help">{t('writer.board.place.help')}</p>
        <div className="writer-piece-list">
          <Select
            label={t('writer.board.place.piece')}
            options={spots.map((_, piece) => ({ id: `${piece}`, label: nameOf(piece) }))}
            value={`${picked}`}
            onChange={(piece) => setPicked(Number(piece))}
          />
        </div>
        <BoardCanvas
          {...{ board, onTap, onGrab }}
          label={t('writer.board.place')}
          tools={
            <Button variant="primary" onClick={onClose}>
              {t('cast.done')}
            </Button>
          }
          onKeyDown={(event) => {
            const from = spots[picked];
            const to = from && nudged(board, from, event);
            if (!to) return;
            event.preventDefault();
            put(picked, to);
          }}
        >
          <Terrain board={board} picture={picture} seesThroughVeils />
          {spots.map((spot, piece) => {
            const foe = foes[piece];
            const at = styleAt(piece === picked && dragged ? dragged : spot);
            return (
              <span
                key={foe?.id ?? ''}
                className={foe ? 'token at-point writer-piece' : 'at-point draw-start writer-piece'}
                style={foe ? { ...at, ...sizeOf(game, foe) } : at}
                data-colour={foe ? undefined : 'green'}
                data-movable
                data-piece={nameOf(piece)}
                data-picked={piece === picked}
                aria-hidden
              >
                {foe ? <Face character={foe} /> : nameOf(piece)}
              </span>
            );
          })}
        </BoardCanvas>
      </div>
    </Dialog>
  );
}
