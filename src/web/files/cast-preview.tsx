import './files.css';
import { Check } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import type { Recruit } from '../../engine/state.ts';
import { HEROES } from '../../engine/terms.ts';
import { listOf, rowName, type Text, words } from '../../engine/text.ts';
import type { CharacterImport } from '../../files/characters/read.ts';
import { useT } from '../app/language.tsx';
import { TableContext, useTable } from '../app/table-context.ts';
import { withOwnFaces } from '../cast/editor/newcomer.ts';
import { shelfPath } from '../cast/paths.ts';
import { sideName } from '../cast/recruits.ts';
import { SheetView } from '../cast/sheet/sheet-view.tsx';
import { Tile } from '../cast/tile.tsx';
import { Button } from '../ui/button.tsx';
import { Chip, ChipPicker } from '../ui/chips.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Badge, Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';
import { type Destination, DESTINATIONS, importCommands, lackOfRoom } from './cast-import.ts';
import { Problems } from './problems.tsx';
import type { Reading } from './read-file.ts';

type CandidateProps = {
  readonly recruit: Recruit;
  readonly showSide: boolean;
  readonly taken: boolean;
  readonly onToggle: () => void;
};

function Candidate({ recruit, showSide, taken, onToggle }: CandidateProps): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  const { name, count = 1, side = HEROES } = recruit;
  const badges = (
    <>
      {count > 1 && <Badge>× {count}</Badge>}
      {showSide && <Badge>{sideName(t, side)}</Badge>}
    </>
  );
  return (
    <Tile of={recruit} badge={badges}>
      <fieldset className="row candidate-buttons" aria-label={name}>
        <Chip pressed={taken} onClick={onToggle}>
          {taken && <Check size={18} aria-hidden />}
          {t(taken ? 'files.cast.taken' : 'files.cast.left-out')}
        </Chip>
        <Button variant="quiet" onClick={() => setOpen(true)}>
          {t('files.cast.whole-sheet')}
        </Button>
      </fieldset>
      {open && (
        <Dialog title={t('play.sheet')} wide onClose={() => setOpen(false)}>
          <SheetView of={recruit} />
        </Dialog>
      )}
    </Tile>
  );
}

type PreviewProps = {
  readonly reading: Reading<unknown>;
  readonly content: CharacterImport;
  readonly suggested: Destination;
  readonly onClose: () => void;
  readonly children: ReactNode;
};

/** Who is in a file, and where they are to go. */
export function CastPreview({ reading, content, suggested, onClose, children }: PreviewProps): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state, act } = table;
  const [, navigate] = useLocation();
  const [into, setInto] = useState(suggested);
  const [leftOut, setLeftOut] = useState<readonly number[]>([]);
  const [sending, setSending] = useState(false);
  const withItsRows = useMemo(() => ({ ...table, state: content.state }), [table, content]);
  const onBoard = into === 'encounter' ? content.onBoard : undefined;
  const offered =
    into === 'table'
      ? withOwnFaces(game, { ...content.state, cast: state.cast }, content.cast)
      : content.cast;
  const cast = (onBoard?.cast ?? offered).filter((_, index) => !leftOut.includes(index));
  const obstacle = lackOfRoom(state, into, cast);
  const newRows = Object.entries(content.state.tables).flatMap(([name, rows]): Text[] =>
    rows
      .filter(({ id }) => !state.tables[name]?.some((row) => row.id === id))
      .map((row) => rowName(name, row)),
  );
  const confirm = async (): Promise<void> => {
    setSending(true);
    const name = content.name ?? (reading.file.replace(/\.\w+$/, '').trim() || t('cast.encounter'));
    const [command, ...also] = [...content.setup, ...importCommands(state, into, name, cast, onBoard?.board)];
    if (command && !(await act(command, { also }))) return setSending(false);
    onClose();
    toast(t('files.cast.imported', { file: words(reading.file) }));
    navigate(shelfPath(into === 'encounter' ? 'encounters' : into));
  };
  const footer = (
    <>
      <Button onClick={onClose}>{t('ui.cancel')}</Button>
      <Button
        variant="primary"
        data-submit
        disabled={sending || cast.length === 0 || obstacle !== undefined}
        onClick={() => void confirm()}
      >
        {t('files.import')}
      </Button>
    </>
  );
  return (
    <Dialog title={reading.file} wide footer={footer} onClose={onClose}>
      <ChipPicker
        label={t('files.cast.into')}
        options={DESTINATIONS.map((id) => ({ id, label: t(`files.cast.into.${id}`) }))}
        value={into}
        onChange={setInto}
      />
      {children}
      {obstacle && <Notice tone="bad">{t(obstacle)}</Notice>}
      <Problems lines={reading.problems} tone="warn" />
      {newRows.length > 0 && <Notice>{t('files.cast.new-rows', { rows: listOf(newRows) })}</Notice>}
      <TableContext value={withItsRows}>
        <ul className="tiles">
          {offered.map((recruit, index) => (
            <Candidate
              key={index}
              recruit={recruit}
              showSide={into === 'table'}
              taken={!leftOut.includes(index)}
              onToggle={() =>
                setLeftOut(
                  leftOut.includes(index) ? leftOut.filter((other) => other !== index) : [...leftOut, index],
                )
              }
            />
          ))}
        </ul>
      </TableContext>
    </Dialog>
  );
}
