import { Archive, BookMarked, BookOpenText, type LucideIcon, Swords, Users } from 'lucide-react';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Loading } from '../../ui/notice.tsx';
import { DraftNotices } from '../editor/draft-notices.tsx';
import { type Shelf, shelfPath, SHELVES } from '../paths.ts';
import { PageTabs } from '../../ui/page-tabs.tsx';
import { ArchiveShelf } from './archive-shelf.tsx';
import { BestiaryShelf } from './bestiary-shelf.tsx';
import { EncounterShelf } from './encounter-shelf.tsx';
import { TableShelf } from './table-shelf.tsx';

const AdventureShelf = lazy(async () => ({
  default: (await import('../../adventures/editor/adventure-shelf.tsx')).AdventureShelf,
}));

const TABS: Readonly<Record<Shelf, { readonly icon: LucideIcon; readonly Body: ComponentType }>> = {
  table: { icon: Users, Body: TableShelf },
  bestiary: { icon: BookMarked, Body: BestiaryShelf },
  encounters: { icon: Swords, Body: EncounterShelf },
  adventures: { icon: BookOpenText, Body: AdventureShelf },
  archive: { icon: Archive, Body: ArchiveShelf },
};

export function Shelves({ shelf }: { readonly shelf: Shelf }): ReactNode {
  const t = useT();
  const { isGm } = useTable();
  const { Body } = TABS[shelf];
  if (!isGm) return <TableShelf />;
  return (
    <>
      <PageTabs
        label={t('screen.cast')}
        current={shelf}
        pages={SHELVES.map((id) => ({
          id,
          icon: TABS[id].icon,
          to: shelfPath(id),
          name: t(`cast.shelf.${id}`),
        }))}
      />
      <DraftNotices />
      <Suspense fallback={<Loading />}>
        <Body />
      </Suspense>
    </>
  );
}
