import { Download, EyeOff, Pencil, Plus, Swords, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Encounter } from '../../../engine/state.ts';
import { say, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { useFaceOf } from '../../faces/use-face-of.ts';
import { ExportCast } from '../../files/export-cast.tsx';
import { ImportCast } from '../../files/import-cast.tsx';
import { Button } from '../../ui/button.tsx';
import { Emblem } from '../../ui/emblem.tsx';
import { Badge, Empty } from '../../ui/notice.tsx';
import { EncounterDialog } from '../foes/encounter-dialog.tsx';
import { useBringIn } from '../foes/use-bring-in.ts';
import { MoreMenu } from '../more-menu.tsx';
import { useCommand } from '../use-command.ts';
import { ShelfHead } from './shelf-head.tsx';

function EncounterCard({ encounter }: { readonly encounter: Encounter }): ReactNode {
  const t = useT();
  const give = useCommand();
  const faceOf = useFaceOf();
  const bringIn = useBringIn();
  const [open, setOpen] = useState<'edit' | 'export'>();
  const close = (): void => setOpen(undefined);
  const { name, cast, board } = encounter;
  const forget = (): void =>
    void give({ do: 'forget-encounter', name }, say('cast.deleted', { name: words(name) }));
  return (
    <li className="panel stack">
      <h3>{name}</h3>
      {board && (
        <p>
          <Badge>{t('board.with-board')}</Badge>
        </p>
      )}
      <ul className="stack grow encounter-members">
        {cast.map((member, index) => (
          <li key={index} className="row">
            <Emblem of={faceOf(member)} size={28} />
            {member.count ?? 1} × {member.name}
            {member.hidden && <Badge tone="warn">{t('play.hidden')}</Badge>}
          </li>
        ))}
      </ul>
      <div className="row">
        <Button variant="primary" icon={Swords} className="grow" onClick={() => void bringIn(encounter)}>
          {t('cast.bring-in')}
        </Button>
        <MoreMenu
          about={name}
          items={[
            { label: t('cast.bring-in-hidden'), icon: EyeOff, run: () => void bringIn(encounter, true) },
            { label: t('cast.edit'), icon: Pencil, run: () => setOpen('edit') },
            { label: t('files.export'), icon: Download, run: () => setOpen('export') },
            { label: t('ui.delete'), icon: Trash2, danger: true, run: forget },
          ]}
        />
      </div>
      {open === 'edit' && <EncounterDialog cast={cast} board={board} replacing={name} onClose={close} />}
      {open === 'export' && <ExportCast name={name} cast={cast} board={board} onClose={close} />}
    </li>
  );
}

export function EncounterShelf(): ReactNode {
  const t = useT();
  const { encounters } = useTable().state;
  const [building, setBuilding] = useState(false);
  return (
    <>
      <ShelfHead title={t('cast.shelf.encounters')}>
        <Button variant="primary" icon={Plus} onClick={() => setBuilding(true)}>
          {t('cast.new-encounter')}
        </Button>
        <ImportCast into="encounter" />
      </ShelfHead>
      {encounters.length === 0 && <Empty icon={Swords} text={t('cast.no-encounters')} />}
      <ul className="tiles">
        {encounters.map((encounter) => (
          <EncounterCard key={encounter.name} encounter={encounter} />
        ))}
      </ul>
      {building && <EncounterDialog cast={[]} onClose={() => setBuilding(false)} />}
    </>
  );
}
