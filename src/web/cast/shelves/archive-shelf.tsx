import { Archive } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Empty } from '../../ui/notice.tsx';
import { RestoreButton } from '../character-page.tsx';
import { characterPath } from '../paths.ts';
import { Tile } from '../tile.tsx';
import { ShelfHead } from './shelf-head.tsx';

export function ArchiveShelf(): ReactNode {
  const t = useT();
  const { archive } = useTable().state;
  return (
    <>
      <ShelfHead title={t('cast.shelf.archive')} />
      {archive.length === 0 && <Empty icon={Archive} text={t('cast.no-archive')} />}
      <ul className="tiles">
        {archive.map((character) => (
          <Tile key={character.id} of={character} to={characterPath(character.id)}>
            <RestoreButton character={character} />
          </Tile>
        ))}
      </ul>
    </>
  );
}
