import type { ReactNode } from 'react';
import { derivedOf } from '../../../../games/tassar/derived.ts';
import { HIGHEST } from '../../../../games/tassar/terms.ts';
import type { Tassar } from '../../../../games/tassar/types.ts';
import { useT } from '../../../app/language.tsx';
import { useTable } from '../../../app/table-context.ts';
import { NumberCell } from '../../../cast/editor/number-cell.tsx';
import { EntryHeadings, EntryRow, Section } from '../../../cast/editor/parts.tsx';
import { withKey } from '../../../cast/editor/with-key.ts';
import { idsWith, nameInTable } from '../../../cast/sheet/row-names.ts';
import type { SheetEditorProps } from '../../kit.ts';

export function SkillsSection({ sheet, onChange }: SheetEditorProps<Tassar>): ReactNode {
  const t = useT();
  const book = useTable<Tassar>();
  const derived = derivedOf(book.state, sheet);
  const set = (id: string, level: number, chance: number | undefined): void => {
    const skill = chance !== undefined ? { level, chance } : level > 0 ? { level } : undefined;
    onChange({ skills: withKey(sheet.skills, id, skill) });
  };
  return (
    <Section title={t('table.skills')} hint={t('sheet.tassar.skills.hint')}>
      <div>
        <EntryHeadings wide={t('field.level')} narrow={t('sheet.tassar.chance')} />
        {idsWith(book.state.tables.skills, Object.keys(sheet.skills)).map((id) => {
          const name = nameInTable(book, 'skills', id);
          const { level, attribute, written } = derived.skill(id);
          const typed = sheet.skills[id]?.chance;
          return (
            <EntryRow
              key={id}
              name={t(name)}
              detail={t(`field.${attribute}.short`)}
              faint={!sheet.skills[id]}
            >
              <NumberCell
                label={t('cast.level-of', { name })}
                value={level}
                min={0}
                max={HIGHEST}
                stepping
                onChange={(value) => set(id, value, typed)}
              />
              <NumberCell
                label={t('sheet.tassar.chance-of', { name })}
                value={typed}
                placeholder={written}
                min={0}
                max={HIGHEST}
                onChange={(chance) => set(id, level, chance)}
                onClear={() => set(id, level, undefined)}
              />
            </EntryRow>
          );
        })}
      </div>
    </Section>
  );
}
