import { lazy, type ReactNode, Suspense, useState } from 'react';
import { LIMITS } from '../../../engine/limits.ts';
import type { Profile, Recruit } from '../../../engine/state.ts';
import { rowName } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { useJoined } from '../sheet/blocks.tsx';
import { nameInTable } from '../sheet/row-names.ts';
import { powerInWords } from '../sheet/shared-listings.ts';
import { AddFromList, EntryRow, Section } from './parts.tsx';

const RowDialog = lazy(async () => ({
  default: (await import('../../rules/tables/row-dialog.tsx')).RowDialog,
}));

type Props = { readonly of: Recruit; readonly onChange: (changes: Partial<Profile>) => void };

/** Until there is a power, it is one button. */
export function PowersSection({ of: { powers = [] }, onChange }: Props): ReactNode {
  const t = useT();
  const joined = useJoined();
  const book = useTable();
  const [making, setMaking] = useState(false);
  const add = (id: string): void => onChange({ powers: [...new Set([...powers, id])] });
  // The group's own come first.
  const others = book.state.tables.powers
    .filter(({ id }) => !powers.includes(id))
    .toSorted((a, b) => Number(b.source === 'own') - Number(a.source === 'own'));
  const picker = (
    <AddFromList
      label={t('cast.add-power')}
      options={others.map((row) => ({
        id: row.id,
        label: t(rowName('powers', row)),
        hint: joined(powerInWords(book, row.id)),
      }))}
      disabled={powers.length >= LIMITS.powers}
      onAdd={add}
      make={book.isGm ? { label: t('rules.new.powers'), run: () => setMaking(true) } : undefined}
    />
  );
  return (
    <>
      {powers.length === 0 ? (
        <div className="editor-extra">{picker}</div>
      ) : (
        <Section title={t('table.powers')}>
          <div>
            {powers.map((id) => (
              <EntryRow
                key={id}
                name={t(nameInTable(book, 'powers', id))}
                detail={joined(powerInWords(book, id))}
                onRemove={() => onChange({ powers: powers.filter((other) => other !== id) })}
              />
            ))}
          </div>
          {picker}
        </Section>
      )}
      <Suspense>
        {making && <RowDialog table="powers" onMade={add} onClose={() => setMaking(false)} />}
      </Suspense>
    </>
  );
}
