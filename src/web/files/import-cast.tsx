import './files.css';
import { Check } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import type { Recruit } from '../../engine/state.ts';
import { HEROES } from '../../engine/terms.ts';
import { listOf, rowName, type Text, words } from '../../engine/text.ts';
import type { CharacterImport } from '../../files/characters.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { TableContext, useTable } from '../app/table-context.ts';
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
import { EncodingPicker } from './encoding-picker.tsx';
import { FiguresChoice } from './figures-choice.tsx';
import { FileButton } from './file-button.tsx';
import { Problems, RefusedFile } from './problems.tsx';
import type { CastReading, EncodingChoice } from './read-cast.ts';
import type { Reading } from './read-file.ts';
import { usePastedCells } from './use-pasted-cells.ts';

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

function Preview({ reading, content, suggested, onClose, children }: PreviewProps): ReactNode {
  const t = useT();
  const table = useTable();
  const { state, act } = table;
  const [, navigate] = useLocation();
  const [into, setInto] = useState(suggested);
  const [leftOut, setLeftOut] = useState<readonly number[]>([]);
  const [sending, setSending] = useState(false);
  const withItsRows = useMemo(() => ({ ...table, state: content.state }), [table, content]);
  const onBoard = into === 'encounter' ? content.onBoard : undefined;
  const cast = (onBoard ?? content).cast.filter((_, index) => !leftOut.includes(index));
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
          {content.cast.map((recruit, index) => (
            <Candidate
              key={index}
              recruit={recruit}
              showSide={into === 'table'}
              taken={cast.includes(recruit)}
              onToggle={() =>
                setLeftOut(
                  cast.includes(recruit) ? [...leftOut, index] : leftOut.filter((other) => other !== index),
                )
              }
            />
          ))}
        </ul>
      </TableContext>
    </Dialog>
  );
}

/** Characters from a file or from pasted cells. Nothing changes until the preview is accepted. */
export function ImportCast({ into }: { readonly into: Destination }): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const { game, state } = useTable();
  const [opened, setOpened] = useState<{
    readonly file: File;
    readonly reading: CastReading;
    readonly sheetFigures: boolean;
  }>();
  const close = (): void => setOpened(undefined);
  const read = async (file: File, chosen?: EncodingChoice, sheetFigures = false): Promise<CastReading> =>
    (await import('./read-cast.ts')).readCast(file, chosen, language, game, state, sheetFigures);
  const take = async (file: File): Promise<void> =>
    setOpened({ file, reading: await read(file), sheetFigures: false });
  usePastedCells((text) => reporting(t, () => take(new File([`\uFEFF${text}`], t('files.cast.pasted')))));
  const { file, reading, sheetFigures = false } = opened ?? {};
  const choice = reading?.choice;
  const reread = (chosen: EncodingChoice | undefined, asSheets: boolean): void =>
    reporting(t, async () => {
      if (!file) return;
      const again = await read(file, chosen, asSheets);
      setOpened((now) => (now?.file === file ? { file, reading: again, sheetFigures: asSheets } : now));
    });
  const picker = (
    <>
      {choice && (
        <EncodingPicker
          choice={choice}
          onChange={(encoding) => reread({ ...choice, encoding }, sheetFigures)}
        />
      )}
      <FiguresChoice
        added={reading?.content?.added ?? []}
        sheetFigures={sheetFigures}
        onChange={(on) => reread(choice, on)}
      />
    </>
  );
  return (
    <>
      <FileButton onFile={take}>
        <span className="roomy-only">{t('files.import')}</span>
      </FileButton>
      {reading?.content && (
        <Preview reading={reading} content={reading.content} suggested={into} onClose={close}>
          {picker}
        </Preview>
      )}
      {reading && !reading.content && (
        <RefusedFile reading={reading} onClose={close}>
          {picker}
        </RefusedFile>
      )}
    </>
  );
}
