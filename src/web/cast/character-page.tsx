import { Archive, ArchiveRestore, BookMarked, Copy, Download, Pencil, Printer, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { nameOnReturn } from '../../engine/recruit.ts';
import { type Character, isHero } from '../../engine/state.ts';
import { say, words } from '../../engine/text.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { OwnFace } from '../faces/own-face.tsx';
import { ExportCast } from '../files/export-cast.tsx';
import { CharacterCard } from '../play/character-card.tsx';
import { Button } from '../ui/button.tsx';
import { Badge } from '../ui/notice.tsx';
import { DraftNotices } from './editor/draft-notices.tsx';
import { LinkButton, PageBar } from './link-button.tsx';
import { MoreMenu } from './more-menu.tsx';
import { characterPath, shelfPath } from './paths.ts';
import { anotherLike, asEntry, sideName } from './recruits.ts';
import { SheetView } from './sheet/sheet-view.tsx';
import { useCommand } from './use-command.ts';

type Props = { readonly character: Character };

export function RestoreButton({ character: { id, name } }: Props): ReactNode {
  const t = useT();
  const give = useCommand();
  const now = nameOnReturn(useTable().state, name);
  const news = say(now === name ? 'event.restored' : 'event.restored-as', {
    who: words(now),
    name: words(name),
  });
  const restore = (): void => void give({ do: 'restore', who: id }, news);
  return (
    <Button icon={ArchiveRestore} onClick={restore}>
      {t('cast.restore')}
    </Button>
  );
}

function CharacterMenu({ character, archived }: Props & { readonly archived: boolean }): ReactNode {
  const t = useT();
  const { state } = useTable();
  const give = useCommand();
  const [exporting, setExporting] = useState(false);
  const { id, name } = character;
  const who = words(name);
  const duplicate = (): void =>
    void give(
      { do: 'add', cast: [anotherLike(character, state.cast)] },
      say('cast.duplicated', { name: who }),
      '/cast',
    );
  const keep = (): void => {
    const foe = asEntry(anotherLike(character, [...state.cast, ...state.archive]), state.bestiary);
    void give({ do: 'save-foe', foe }, say('event.saved', { name: words(foe.name) }));
  };
  const archive = (): void => void give({ do: 'archive', who: id }, say('event.archived', { who }), '/cast');
  const remove = (): void => void give({ do: 'remove', who: [id] }, say('cast.deleted', { name: who }));
  return (
    <>
      <MoreMenu
        about={name}
        items={[
          { label: t('cast.duplicate'), icon: Copy, run: duplicate },
          { label: t('cast.to-bestiary'), icon: BookMarked, run: keep },
          { label: t('files.export'), icon: Download, run: () => setExporting(true) },
          !archived && { label: t('play.archive'), icon: Archive, run: archive },
          (archived || !isHero(character)) && {
            label: t('ui.delete'),
            icon: Trash2,
            danger: true,
            run: remove,
          },
        ]}
      />
      {exporting && <ExportCast name={name} cast={[character]} onClose={() => setExporting(false)} />}
    </>
  );
}

export function CharacterPage({ character }: Props): ReactNode {
  const t = useT();
  const { state, screens, view, isGm } = useTable();
  const isOwn = holds(view.seat, character.id);
  const archived = state.archive.includes(character);
  const path = characterPath(character.id);
  const badges = (
    <>
      {!isHero(character) && <Badge>{sideName(t, character.side)}</Badge>}
      {character.hidden && <Badge tone="warn">{t('play.hidden')}</Badge>}
      {archived && <Badge>{t('cast.shelf.archive')}</Badge>}
    </>
  );
  const status = !archived && (
    <>
      <CharacterCard character={character} />
      {screens.StatusPanel && <screens.StatusPanel character={character} />}
    </>
  );
  return (
    <>
      <PageBar back={shelfPath(archived ? 'archive' : 'table')}>
        {isGm && archived && <RestoreButton character={character} />}
        {isOwn && !archived && (
          <LinkButton to={`${path}/edit`} icon={Pencil} variant="primary">
            {t('cast.edit')}
          </LinkButton>
        )}
        <LinkButton to={`${path}/print`} icon={Printer}>
          <span className="roomy-only">{t('cast.print')}</span>
        </LinkButton>
        {isGm && <CharacterMenu character={character} archived={archived} />}
      </PageBar>
      {isOwn && <DraftNotices only={isGm ? undefined : `${path}/edit`} />}
      <SheetView
        of={character}
        face={isOwn && !archived ? <OwnFace key={character.id} character={character} /> : undefined}
        badges={badges}
        status={status}
      />
    </>
  );
}
