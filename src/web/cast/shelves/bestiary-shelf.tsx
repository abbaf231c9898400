import { BookMarked, Download, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { readyRecruit } from '../../../engine/ready-foes.ts';
import { keyFor } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { ExportCast } from '../../files/export-cast.tsx';
import { ImportCast } from '../../files/import-cast.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Empty } from '../../ui/notice.tsx';
import { LinkButton } from '../link-button.tsx';
import { entryPath, readyPath } from '../paths.ts';
import { Tile } from '../tile.tsx';
import { ShelfHead } from './shelf-head.tsx';

export function BestiaryShelf(): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const [exporting, setExporting] = useState(false);
  const { bestiary } = state;
  return (
    <>
      <ShelfHead title={t('cast.own-foes')}>
        <LinkButton to="/cast/bestiary/new" icon={Plus} variant="primary">
          {t('cast.new-foe')}
        </LinkButton>
        <ImportCast into="bestiary" />
        {bestiary.length > 0 && (
          <IconButton
            icon={Download}
            variant="plain"
            label={t('files.export')}
            onClick={() => setExporting(true)}
          />
        )}
      </ShelfHead>
      {bestiary.length === 0 && <Empty icon={BookMarked} text={t('cast.no-own-foes')} />}
      <ul className="tiles">
        {bestiary.map((entry) => (
          <Tile key={entry.name} of={entry} to={entryPath(entry.name)} />
        ))}
      </ul>
      <ShelfHead title={t('cast.ready-foes')} />
      <p className="muted small">{t('cast.ready-foes.about')}</p>
      <ul className="tiles">
        {game.content.foes.map((foe) => (
          <Tile key={foe.id} of={readyRecruit(foe, t)} to={readyPath(foe.id)}>
            <p className="tile-about small">{t(keyFor('foe', foe.id, 'about'))}</p>
          </Tile>
        ))}
      </ul>
      {exporting && (
        <ExportCast name={t('cast.shelf.bestiary')} cast={bestiary} onClose={() => setExporting(false)} />
      )}
    </>
  );
}
