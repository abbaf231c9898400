import { Copy, Download, Pencil, Swords, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ReadyFoe } from '../../../engine/game.ts';
import { readyRecruit } from '../../../engine/ready-foes.ts';
import type { Recruit } from '../../../engine/state.ts';
import { keyFor, say, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { ExportCast } from '../../files/export-cast.tsx';
import { Button } from '../../ui/button.tsx';
import { Badge, SourceMark } from '../../ui/notice.tsx';
import { LinkButton, PageBar } from '../link-button.tsx';
import { MoreMenu } from '../more-menu.tsx';
import { entryPath, readyPath, shelfPath } from '../paths.ts';
import { asEntry } from '../recruits.ts';
import { SheetView } from '../sheet/sheet-view.tsx';
import { useCommand } from '../use-command.ts';
import { useBringIn } from './use-bring-in.ts';

const BESTIARY = shelfPath('bestiary');

function BringInButton({ recruit }: { readonly recruit: Recruit }): ReactNode {
  const bringIn = useBringIn();
  return (
    <Button variant="primary" icon={Swords} onClick={() => void bringIn({ cast: [recruit] })}>
      {useT()('cast.bring-in')}
    </Button>
  );
}

export function ReadyFoePage({ foe }: { readonly foe: ReadyFoe }): ReactNode {
  const t = useT();
  const recruit = readyRecruit(foe, t);
  return (
    <>
      <PageBar back={BESTIARY}>
        <BringInButton recruit={recruit} />
        <LinkButton to={`${readyPath(foe.id)}/edit`} icon={Pencil}>
          <span className="roomy-only">{t('cast.own-version')}</span>
        </LinkButton>
      </PageBar>
      <SheetView
        of={{ ...recruit, notes: t(keyFor('foe', foe.id, 'about')) }}
        badges={<Badge>{t('cast.ready-foe')}</Badge>}
      />
    </>
  );
}

export function EntryPage({ entry }: { readonly entry: Recruit }): ReactNode {
  const t = useT();
  const { bestiary } = useTable().state;
  const give = useCommand();
  const [exporting, setExporting] = useState(false);
  const { name } = entry;
  const values = { name: words(name) };
  const duplicate = (): void =>
    void give({ do: 'save-foe', foe: asEntry(entry, bestiary) }, say('cast.duplicated', values), BESTIARY);
  const forget = (): void => void give({ do: 'forget-foe', name }, say('cast.deleted', values), BESTIARY);
  return (
    <>
      <PageBar back={BESTIARY}>
        <BringInButton recruit={entry} />
        <LinkButton to={`${entryPath(name)}/edit`} icon={Pencil}>
          <span className="roomy-only">{t('cast.edit')}</span>
        </LinkButton>
        <MoreMenu
          about={name}
          items={[
            { label: t('cast.duplicate'), icon: Copy, run: duplicate },
            { label: t('files.export'), icon: Download, run: () => setExporting(true) },
            { label: t('ui.delete'), icon: Trash2, danger: true, run: forget },
          ]}
        />
      </PageBar>
      <SheetView of={entry} badges={<SourceMark source="own" />} />
      {exporting && <ExportCast name={name} cast={[entry]} onClose={() => setExporting(false)} />}
    </>
  );
}
