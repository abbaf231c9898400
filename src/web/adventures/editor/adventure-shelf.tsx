import './writer.css';
import { BookOpenText, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Adventure } from '../../../engine/adventures/types.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { LinkButton } from '../../cast/link-button.tsx';
import { ShelfHead } from '../../cast/shelves/shelf-head.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Badge, Empty } from '../../ui/notice.tsx';
import { ImportAdventure } from '../file/import-adventure.tsx';
import { coverOf, Picture } from '../picture.tsx';
import { ReadyCard } from '../ready/ready-card.tsx';
import { AdventureMenu, PlayButton } from './adventure-actions.tsx';
import { adventurePath } from './paths.ts';
import { newId } from './use-writing.ts';
import { withWordings } from '../with-wordings.tsx';
import wordings from './wordings.ts';

function AdventureCard({ adventure }: { readonly adventure: Adventure }): ReactNode {
  const t = useT();
  const { bookmark } = useTable().state;
  const { id, name, scenes } = adventure;
  const cover = coverOf(adventure);
  return (
    <li className="panel stack writer-card">
      <div className="writer-cover">
        {cover ? <Picture of={cover} /> : <Icon of={BookOpenText} size={44} strokeWidth={1.25} aria-hidden />}
      </div>
      <div className="grow">
        <h3>{name}</h3>
        <p className="row muted small">
          {t('writer.scene-count', { count: scenes.length })}
          {bookmark?.adventure === id && <Badge tone="good">{t('writer.in-play')}</Badge>}
        </p>
      </div>
      <div className="row">
        <PlayButton adventure={adventure} />
        <LinkButton to={adventurePath(adventure)} icon={Pencil}>
          {t('cast.edit')}
        </LinkButton>
        <AdventureMenu adventure={adventure} />
      </div>
    </li>
  );
}

function Shelf(): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  const [, navigate] = useLocation();
  const { adventures = [] } = state;
  const begin = async (): Promise<void> => {
    const adventure = { id: newId(), name: t('writer.adventure.nameless'), scenes: [] };
    if (await act({ do: 'save-adventure', adventure })) navigate(adventurePath(adventure));
  };
  return (
    <>
      <ShelfHead title={t('cast.shelf.adventures')}>
        <Button variant="primary" icon={Plus} onClick={() => void begin()}>
          {t('writer.adventure.new')}
        </Button>
        <ImportAdventure />
      </ShelfHead>
      {adventures.length === 0 && <Empty icon={BookOpenText} text={t('writer.no-adventures')} />}
      <ul className="tiles">
        {adventures.map((adventure) => (
          <AdventureCard key={adventure.id} adventure={adventure} />
        ))}
        <ReadyCard />
      </ul>
    </>
  );
}

export const AdventureShelf = withWordings(wordings, Shelf);
