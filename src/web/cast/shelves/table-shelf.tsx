import { BookmarkPlus, Download, File, Pencil, Plus, Printer, Swords, Users } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { useLocation } from 'wouter';
import { type Character, isHero } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { StarsNotice } from '../../faces/stars-notice.tsx';
import { ExportCast } from '../../files/export-cast.tsx';
import { ImportCast } from '../../files/import-cast.tsx';
import { MakeHeroButton } from '../../heroes/make-hero-button.tsx';
import { useHeroMaker } from '../../heroes/use-hero-maker.tsx';
import { PeopleShelf } from '../../people/people-shelf.tsx';
import { CharacterHealth } from '../../play/character-card.tsx';
import { Button } from '../../ui/button.tsx';
import { Badge, Empty } from '../../ui/notice.tsx';
import { AddFoes } from '../add-foes.tsx';
import { EncounterDialog } from '../foes/encounter-dialog.tsx';
import { LinkButton } from '../link-button.tsx';
import { MoreMenu } from '../more-menu.tsx';
import { characterPath } from '../paths.ts';
import { asEncounter, FOES, sideName } from '../recruits.ts';
import { Tile } from '../tile.tsx';
import { ShelfHead } from './shelf-head.tsx';

type Props = { readonly characters: readonly Character[] };

function Tiles({ characters }: Props): ReactNode {
  const t = useT();
  return (
    <ul className="tiles">
      {characters.map((character) => (
        <Tile
          key={character.id}
          of={character}
          to={characterPath(character.id)}
          badge={
            <>
              {!isHero(character) && character.side !== FOES && <Badge>{sideName(t, character.side)}</Badge>}
              {character.hidden && <Badge tone="warn">{t('play.hidden')}</Badge>}
            </>
          }
        >
          <CharacterHealth character={character} />
        </Tile>
      ))}
    </ul>
  );
}

function Heroes({ characters }: Props): ReactNode {
  const t = useT();
  const { state, isGm } = useTable();
  const [, navigate] = useLocation();
  const [makeHero, maker] = useHeroMaker();
  const [exporting, setExporting] = useState(false);
  const any = characters.length > 0;
  return (
    <>
      <ShelfHead title={t('side.heroes')}>
        {isGm && (
          <>
            <MakeHeroButton onClick={makeHero} />
            <LinkButton to="/cast/new/hero" icon={Pencil}>
              {t('play.copy-sheet')}
            </LinkButton>
            <ImportCast into="table" />
          </>
        )}
        <MoreMenu
          about={t('side.heroes')}
          items={[
            any && {
              label: t('cast.print-heroes'),
              icon: Printer,
              run: () => navigate('/cast/paper/heroes'),
            },
            { label: t('cast.print-blank'), icon: File, run: () => navigate('/cast/paper/blank') },
            any && isGm && { label: t('files.export'), icon: Download, run: () => setExporting(true) },
          ]}
        />
      </ShelfHead>
      {isGm && <StarsNotice />}
      {any ? (
        <Tiles characters={characters} />
      ) : (
        <Empty icon={Users} text={t(isGm ? 'cast.no-heroes' : 'cast.no-sheets')} />
      )}
      {maker}
      {exporting && <ExportCast name={state.name} cast={characters} onClose={() => setExporting(false)} />}
    </>
  );
}

function Foes({ characters }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<'add' | 'encounter' | 'export'>();
  const close = (): void => setOpen(undefined);
  const any = characters.length > 0;
  return (
    <>
      <ShelfHead title={t('side.foes')}>
        <Button icon={Plus} onClick={() => setOpen('add')}>
          {t('play.add-foes')}
        </Button>
        <MoreMenu
          about={t('side.foes')}
          items={[
            { label: t('cast.write-foe'), icon: Pencil, run: () => navigate('/cast/new/foe') },
            any && { label: t('cast.as-encounter'), icon: BookmarkPlus, run: () => setOpen('encounter') },
            any && { label: t('files.export'), icon: Download, run: () => setOpen('export') },
          ]}
        />
      </ShelfHead>
      {any ? <Tiles characters={characters} /> : <Empty icon={Swords} text={t('cast.no-foes')} />}
      {open === 'add' && <AddFoes onClose={close} />}
      {open === 'encounter' && <EncounterDialog {...asEncounter(state, characters)} onClose={close} />}
      {open === 'export' && (
        <ExportCast name={`${state.name} – ${t('side.foes')}`} cast={characters} onClose={close} />
      )}
    </>
  );
}

export function TableShelf(): ReactNode {
  const { state, isGm } = useTable();
  const open = state.cast.filter(({ veil }) => !veil);
  return (
    <>
      <Heroes characters={isGm ? open.filter(isHero) : open} />
      {isGm && <Foes characters={open.filter((character) => !isHero(character))} />}
      <Suspense>
        <PeopleShelf />
      </Suspense>
    </>
  );
}
