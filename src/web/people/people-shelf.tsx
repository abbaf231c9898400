import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isInSpotlight } from '../../engine/adventures/showing.ts';
import type { PresentPerson } from '../../engine/adventures/types.ts';
import { words } from '../../engine/text.ts';
import { Markdown } from '../adventures/markdown.tsx';
import { withWordings } from '../adventures/with-wordings.tsx';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { ShelfHead } from '../cast/shelves/shelf-head.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { PersonDialog } from './person-dialog.tsx';
import wordings from './wordings.ts';

function Tools({
  person,
  onEdit,
}: {
  readonly person: PresentPerson;
  readonly onEdit: () => void;
}): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  const { id } = person;
  const name = words(person.name);
  const isShowing = isInSpotlight(state, 'person', id);
  return (
    <div className="row">
      <Button onClick={() => void act(isShowing ? { do: 'put-away' } : { do: 'spotlight', person: id })}>
        {t(isShowing ? 'people.put-away' : 'people.show')}
      </Button>
      <IconButton icon={Pencil} variant="plain" label={t('people.edit', { name })} onClick={onEdit} />
      <Button onClick={() => void act({ do: 'send-away', person: id })}>{t('people.send-away')}</Button>
    </div>
  );
}

function People(): ReactNode {
  const t = useT();
  const { state, isGm } = useTable();
  const { people = [] } = state;
  const [editing, setEditing] = useState<{ person?: PresentPerson }>();
  if (!isGm && people.length === 0) return null;
  return (
    <>
      <ShelfHead title={t('people.title')}>
        {isGm && (
          <Button icon={Plus} aria-haspopup="dialog" data-add-person onClick={() => setEditing({})}>
            {t('people.add')}
          </Button>
        )}
      </ShelfHead>
      {people.length === 0 ? (
        <p className="muted">{t('people.none')}</p>
      ) : (
        <ul className="tiles" data-people>
          {people.map((person) => (
            <li key={person.id} className="tile" data-colour={person.colour}>
              <Emblem of={person} size={46} />
              <div className="grow">
                <h3>{person.name}</h3>
                {person.notes && (
                  <div className="muted small">
                    <Markdown text={person.notes} under={3} />
                  </div>
                )}
                {isGm && <Tools person={person} onEdit={() => setEditing({ person })} />}
              </div>
            </li>
          ))}
        </ul>
      )}
      {editing && <PersonDialog person={editing.person} onClose={() => setEditing(undefined)} />}
    </>
  );
}

/** Those who are here to be talked to, and are on no side. */
export const PeopleShelf = withWordings(wordings, People);
