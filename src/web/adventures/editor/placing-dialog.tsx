import '../../board/editor/editor.css';
import { type ReactNode, useState } from 'react';
import { distance } from '../../../engine/board/geometry/plane.ts';
import { startOf } from '../../../engine/board/placing.ts';
import { isPlaced } from '../../../engine/board/survey.ts';
import type { Board, Point } from '../../../engine/board/types.ts';
import type { Recruit, State } from '../../../engine/state.ts';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { BoardCanvas, type Drag, styleAt } from '../../board/canvas.tsx';
import { nudged, spotAt } from '../../board/hit.ts';
import { Terrain } from '../../board/terrain/terrain.tsx';
import { Face, sizeOf } from '../../board/token.tsx';
import { usePicture } from '../../pictures/use-picture.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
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

/** Each foe is a piece, and the heroes' start is the last. A piece is dragged, or tapped and then given a spot. */
export function PlacingDialog({ cast, board, staged, onChange, onClose }: Props): ReactNode {
  const t = useT();
  const { game } = useTable();
  const picture = usePicture(board.picture);
  const [picked, setPicked] = useState<number>();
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
    if (piece !== undefined) setPicked(piece);
    else if (picked !== undefined) put(picked, point);
  }

  return (
    <Dialog title={t('writer.board.place')} onClose={onClose}>
      <div className="draw-stage">
        <output className="draw-help">
          {picked === undefined
            ? t('writer.board.place.help')
            : t('writer.board.place.picked', { name: words(nameOf(picked)) })}
        </output>
        <BoardCanvas
          {...{ board, onTap, onGrab }}
          label={t('writer.board.place')}
          tools={
            <Button variant="primary" onClick={onClose}>
              {t('cast.done')}
            </Button>
          }
          onKeyDown={(event) => {
            const from = picked === undefined ? undefined : spots[picked];
            const to = from && nudged(board, from, event);
            if (picked === undefined || !to) return;
            event.preventDefault();
            put(picked, to);
          }}
        >
          <Terrain board={board} picture={picture} seesThroughVeils />
          {spots.map((spot, piece) => {
            const foe = foes[piece];
            const at = styleAt(piece === picked && dragged ? dragged : spot);
            return (
              <button
                key={foe?.id ?? ''}
                type="button"
                className={foe ? 'token at-point' : 'at-point draw-start writer-start'}
                style={foe ? { ...at, ...sizeOf(game, foe) } : at}
                data-colour={foe ? undefined : 'green'}
                data-movable
                aria-label={nameOf(piece)}
                aria-pressed={piece === picked}
                onFocus={() => setPicked(piece)}
              >
                {foe ? <Face character={foe} /> : nameOf(piece)}
              </button>
            );
          })}
        </BoardCanvas>
      </div>
    </Dialog>
  );
}
