import { Eye, MapPin, Pencil } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { isInside } from '../../engine/board/geometry/plane.ts';
import type { Board, Line, Point } from '../../engine/board/types.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { styleAt } from './canvas.tsx';
import { spotAt } from './hit.ts';

const BoardEditor = lazy(async () => ({ default: (await import('./editor/board-editor.tsx')).BoardEditor }));

export function EditButton(): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Pencil} label={t('board.edit')} data-edit-board onClick={() => setOpen(true)} />
      <Suspense>{isOpen && <BoardEditor onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

/** Just inside its top left corner, where it is least likely to cover those who wait under it. */
function handleOf(board: Board, veil: Line): Point {
  const [x, y] = spotAt(
    board,
    veil.reduce((best, each) => (each[0] + each[1] < best[0] + best[1] ? each : best)),
  );
  const inside: Point = [x + 1, y + 1];
  return isInside(veil, inside) ? inside : [x, y];
}

/** board/veil: the GM lifts one with a tap. */
export function VeilHandles({ board }: { readonly board: Board }): ReactNode {
  const t = useT();
  const { act } = useTable();
  return board.veils.map((veil) => (
    <IconButton
      key={String(veil)}
      variant="plain"
      className="veil-handle at-point"
      style={styleAt(handleOf(board, veil))}
      icon={Eye}
      label={t('board.lift-veil')}
      onKeyDown={(event) => event.stopPropagation()}
      onClick={(event) => {
        event.stopPropagation();
        void act({ do: 'edit-board', erase: { veils: [veil] } });
      }}
    />
  ));
}

/** Those who have no position, and so play as if there were no board. */
export function Unplaced(): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  const unplaced = state.cast.filter(({ at }) => !at);
  const place = (cast: typeof unplaced): void => void act({ do: 'deploy', who: cast.map(({ id }) => id) });
  if (unplaced.length === 0) return null;
  return (
    <fieldset className="board-unplaced" aria-label={t('board.unplaced')}>
      <span className="muted small">{t('board.unplaced')}</span>
      {unplaced.length > 1 && (
        <Button icon={MapPin} onClick={() => place(unplaced)}>
          {t('board.place-all')}
        </Button>
      )}
      {unplaced.map((character) => (
        <button
          key={character.id}
          type="button"
          className="chip chip-character"
          onClick={() => place([character])}
        >
          <Emblem of={character} size={24} />
          {character.name}
        </button>
      ))}
    </fieldset>
  );
}
