import '../../board/editor/editor.css';
import { Map, MapPin, PencilRuler } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { PreparedEncounter } from '../../../engine/adventures/types.ts';
import { edited } from '../../../engine/board/editing.ts';
import { startOf } from '../../../engine/board/placing.ts';
import { requireWithinLimits } from '../../../engine/board/size.ts';
import { isPlaced } from '../../../engine/board/survey.ts';
import type { Board } from '../../../engine/board/types.ts';
import { useT } from '../../app/language.tsx';
import { reporting } from '../../app/reporting.ts';
import { TableContext, useTable } from '../../app/table-context.ts';
import { unplaced } from '../../board/deploy.ts';
import { DrawingDialog } from '../../board/editor/board-editor.tsx';
import { BoardChoices } from '../../board/editor/board-picker.tsx';
import type { Edits, Step } from '../../board/editor/use-edits.ts';
import { Terrain } from '../../board/terrain/terrain.tsx';
import { withMore } from '../../cast/foes/picks.ts';
import { usePicture } from '../../pictures/use-picture.ts';
import { Button } from '../../ui/button.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { PlacingDialog } from './placing-dialog.tsx';
import { fitted, rehearsal } from './positions.ts';

type Setting = Pick<PreparedEncounter, 'cast' | 'board'>;

type Props = { readonly of: Setting; readonly onChange: (changes: Partial<Setting>) => void };

type OnBoard = { readonly board: Board; readonly onClose: () => void };

/** The table's own board editor, with a history of its own, so that nothing is laid before the players. */
function Drawing({ of, board, onChange, onClose }: Props & OnBoard): ReactNode {
  const t = useT();
  const [history, setHistory] = useState<Record<Step, readonly Setting[]>>({ undo: [], redo: [] });
  const now = { cast: of.cast, board };
  const edits: Edits = {
    board,
    edit: (edit) =>
      reporting(t, async () => {
        const drawn = edited(board, edit);
        requireWithinLimits(drawn);
        setHistory({ undo: [...history.undo, now], redo: [] });
        onChange({ board: drawn, cast: fitted(of.cast, drawn, edit.scale) });
      }),
    can: (step) => history[step].length > 0,
    take(step) {
      const [then, back] = [history[step].at(-1), step === 'undo' ? 'redo' : 'undo'] as const;
      if (!then) return;
      setHistory({ ...history, [step]: history[step].slice(0, -1), [back]: [...history[back], now] });
      onChange(then);
    },
  };
  return <DrawingDialog edits={edits} onClose={onClose} />;
}

function Laid({ of, board, open, setOpen, onChange }: Props & Opening & Pick<OnBoard, 'board'>): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state } = table;
  const picture = usePicture(board.picture);
  const staged = useMemo(() => rehearsal(game, state, of.cast, board), [game, state, of.cast, board]);
  const rehearsing = useMemo(() => ({ ...table, state: staged }), [table, staged]);
  const close = (): void => setOpen(undefined);
  const placeOf = ([x, y]: readonly [number, number]): object => ({
    left: `${(100 * x) / board.width}%`,
    top: `${(100 * y) / board.height}%`,
  });
  return (
    <>
      <div className="writer-board" style={{ '--ratio': board.width / board.height } as object} aria-hidden>
        <Terrain board={board} picture={picture} seesThroughVeils />
        {staged.cast.filter(isPlaced).map((each) => (
          <span key={each.id} className="at-point" style={placeOf(each.at)}>
            <Emblem of={each} size={20} />
          </span>
        ))}
        <span className="at-point draw-start" data-colour="green" style={placeOf(startOf(board, 'heroes'))}>
          {t('draw.map.heroes')}
        </span>
      </div>
      <div className="row">
        <Button icon={MapPin} aria-haspopup="dialog" onClick={() => setOpen('place')}>
          {t('writer.board.place')}
        </Button>
        <Button icon={PencilRuler} aria-haspopup="dialog" onClick={() => setOpen('draw')}>
          {t('draw.title')}
        </Button>
        <Button icon={Map} aria-haspopup="dialog" onClick={() => setOpen('pick')}>
          {t('writer.board.change')}
        </Button>
      </div>
      {open === 'place' && <PlacingDialog cast={of.cast} {...{ board, staged, onChange }} onClose={close} />}
      {open === 'draw' && (
        <TableContext value={rehearsing}>
          <Drawing {...{ of, board, onChange }} onClose={close} />
        </TableContext>
      )}
    </>
  );
}

type Open = 'pick' | 'draw' | 'place' | undefined;
type Opening = { readonly open: Open; readonly setOpen: (open: Open) => void };

export function BoardField({ of, onChange }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  const [open, setOpen] = useState<Open>();
  const { board, cast } = of;
  const own = [
    ...(state.board ? [{ name: t('writer.board.on-table'), board: state.board }] : []),
    ...state.encounters.flatMap((each) => (each.board ? { name: each.name, board: each.board } : [])),
  ];
  const lay = (picked: Board | null, isBlank = false): void => {
    onChange({ board: picked ?? undefined, cast: withMore([], cast.map(unplaced)) });
    setOpen(isBlank ? 'draw' : undefined);
  };
  return (
    <>
      {board ? (
        <Laid {...{ of, board, open, setOpen, onChange }} />
      ) : (
        <Button icon={Map} aria-haspopup="dialog" onClick={() => setOpen('pick')}>
          {t('writer.board.add')}
        </Button>
      )}
      {open === 'pick' && (
        <BoardChoices
          own={own}
          hasOne={board !== undefined}
          onPick={lay}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
