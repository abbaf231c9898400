import { ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { findRow } from '../../../engine/rows.ts';
import type { Row } from '../../../engine/state.ts';
import { rowName, type Text } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { IconButton } from '../../ui/button.tsx';
import { useJoined } from '../sheet/blocks.tsx';
import { nameInTable } from '../sheet/row-names.ts';
import { AddFromList, EntryRow, Section } from './parts.tsx';

type Props<Weapon extends Row> = {
  readonly rows: readonly Weapon[];
  readonly carried: readonly string[];
  readonly most: number;
  readonly describe: (weapon: Weapon) => Text[];
  readonly onChange: (carried: string[]) => void;
  readonly children?: ReactNode;
};

/** For a game whose sheets list ids from the table `weapons`, the first being the one in hand. */
export function WeaponsSection<Weapon extends Row>(props: Props<Weapon>): ReactNode {
  const { rows, carried, most, describe, onChange, children } = props;
  const t = useT();
  const joined = useJoined();
  const book = useTable();
  return (
    <Section title={t('table.weapons')} hint={carried.length > 1 ? t('cast.first-in-hand') : undefined}>
      {carried.length > 0 && (
        <div>
          {carried.map((id, index) => {
            const name = nameInTable(book, 'weapons', id);
            const row = findRow(rows, id);
            const others = carried.toSpliced(index, 1);
            return (
              <EntryRow
                key={index}
                name={t(name)}
                detail={row && joined(describe(row))}
                onRemove={() => onChange(others)}
              >
                {index > 0 && (
                  <IconButton
                    icon={ArrowUp}
                    label={t('cast.put-first', { name })}
                    onClick={() => onChange([id, ...others])}
                  />
                )}
              </EntryRow>
            );
          })}
        </div>
      )}
      <AddFromList
        label={t('cast.add-weapon')}
        options={rows.map((row) => ({
          id: row.id,
          label: t(rowName('weapons', row)),
          hint: joined(describe(row)),
        }))}
        disabled={carried.length >= most}
        onAdd={(id) => onChange([...carried, id])}
      />
      {children}
    </Section>
  );
}
