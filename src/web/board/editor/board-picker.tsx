import './editor.css';
import { PackageOpen, PencilRuler } from 'lucide-react';
import { type ReactNode, Suspense, use, useState } from 'react';
import { rescaled, thousandth } from '../../../engine/board/rescale.ts';
import { blankBoard } from '../../../engine/board/shapes.ts';
import type { Board } from '../../../engine/board/types.ts';
import { keyFor } from '../../../engine/text.ts';
import { FILE_LIMITS } from '../../../files/limits.ts';
import { readMap } from '../../../files/maps/uvtt.ts';
import { loadGame } from '../../../games/index.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { once } from '../../app/once.ts';
import { useTable } from '../../app/table-context.ts';
import { FileButton } from '../../files/file-button.tsx';
import { RefusedFile } from '../../files/problems.tsx';
import { bytesOf, type Reading, refused } from '../../files/read-file.ts';
import { useAddPicture } from '../../pictures/use-add-picture.ts';
import { usePicture } from '../../pictures/use-picture.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Loading } from '../../ui/notice.tsx';
import { deploy } from '../deploy.ts';
import { Terrain } from '../terrain/terrain.tsx';
import { MapDialog } from './map-dialog.tsx';
import { ScaleDialog } from './scale-dialog.tsx';

const BLANK: Board = { ...blankBoard(24, 18), grid: 1 };

/** A picture's longer side, until its scale is marked. */
const PICTURE_SIDE = 30;

const boardsOf = once(async (game: string) => (await loadGame(game)).content.boards());

type Named = { readonly name: string; readonly board: Board; readonly id?: string };

function BoardChoice({
  name,
  board,
  id,
  onPick,
}: Named & { readonly onPick: (board: Board) => void }): ReactNode {
  const picture = usePicture(board.picture);
  return (
    <button type="button" className="board-choice" data-board={id} onClick={() => onPick(board)}>
      <span className="board-thumbnail">
        <span style={{ aspectRatio: board.width / board.height }}>
          <Terrain board={board} picture={picture} seesThroughVeils />
        </span>
      </span>
      {name}
    </button>
  );
}

function ReadyBoards({ onPick }: { readonly onPick: (board: Board) => void }): ReactNode {
  const t = useT();
  return use(boardsOf(useTable().game.id)).map(({ id, board }) => (
    <BoardChoice key={id} name={t(keyFor('board', id))} {...{ id, board, onPick }} />
  ));
}

type ChoicesProps = {
  /** The group's own, which come before ours. */
  readonly own?: readonly Named[];
  /** Whether there is a board to put away. */
  readonly hasOne: boolean;
  readonly onPick: (board: Board | null, isBlank?: boolean) => void;
  readonly onClose: () => void;
};

export function BoardChoices({ own = [], hasOne, onPick: lay, onClose }: ChoicesProps): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const addPicture = useAddPicture();
  const [step, setStep] = useState<{ picture?: Board; map?: Board; refusal?: Reading<never> }>({});
  const back = (): void => setStep({});

  const takePicture = async (file: File): Promise<void> => {
    const { id, width, height } = await addPicture(file);
    const side = (pixels: number): number =>
      Math.max(1, thousandth((PICTURE_SIDE * pixels) / Math.max(width, height)));
    setStep({ picture: { ...blankBoard(side(width), side(height)), picture: id } });
  };
  const takeMap = async (file: File): Promise<void> => {
    try {
      const { board, picture } = readMap(await bytesOf(file, FILE_LIMITS.mapBytes));
      const added = picture && (await addPicture(new Blob([picture as Uint8Array<ArrayBuffer>])));
      setStep({ map: added ? { ...board, picture: added.id } : board });
    } catch (error) {
      setStep({ refusal: refused(file, translator, error) });
    }
  };

  const { picture, map, refusal } = step;
  if (map) return <MapDialog board={map} onLay={lay} onClose={back} />;
  if (refusal) return <RefusedFile reading={refusal} onClose={back} />;
  if (picture)
    return (
      <ScaleDialog
        board={picture}
        action={t('draw.lay')}
        onScale={(factor) => lay(rescaled(picture, factor))}
        onClose={back}
      />
    );
  return (
    <Dialog title={t('draw.pick')} wide onClose={onClose}>
      <Suspense fallback={<Loading />}>
        <div className="board-choices">
          <button type="button" className="board-choice" data-board="blank" onClick={() => lay(BLANK, true)}>
            <span className="board-thumbnail">
              <Terrain board={BLANK} seesThroughVeils />
              <PencilRuler size={44} strokeWidth={1.5} aria-hidden />
            </span>
            {t('draw.pick.blank')}
          </button>
          {own.map((each, at) => (
            <BoardChoice key={at} {...each} onPick={lay} />
          ))}
          <ReadyBoards onPick={lay} />
        </div>
      </Suspense>
      <div className="board-sources">
        <div data-source="picture">
          <FileButton onFile={takePicture}>{t('draw.pick.picture')}</FileButton>
          <p className="small muted">{t('draw.pick.picture.about')}</p>
        </div>
        <div data-source="map">
          <FileButton onFile={takeMap}>{t('draw.pick.map')}</FileButton>
          <p className="small muted">{t('draw.pick.map.about')}</p>
        </div>
        {hasOne && (
          <div>
            <Button icon={PackageOpen} data-board="none" onClick={() => lay(null)}>
              {t('draw.pick.none')}
            </Button>
            <p className="small muted">{t('draw.pick.none.about')}</p>
          </div>
        )}
      </div>
    </Dialog>
  );
}

type PickerProps = {
  readonly onClose: () => void;
  /** A blank board has been laid out. */
  readonly onDraw: () => void;
};

/** Lays the board on the table. */
export function BoardPicker({ onClose, onDraw }: PickerProps): ReactNode {
  const { state, act } = useTable();
  const lay = (board: Board | null, isBlank = false): void => {
    const also = board ? deploy(state.cast) : [];
    void act({ do: 'set-board', board }, { also }).then((isLaid) => isLaid && (isBlank ? onDraw : onClose)());
  };
  return <BoardChoices hasOne={state.board !== undefined} onPick={lay} onClose={onClose} />;
}
