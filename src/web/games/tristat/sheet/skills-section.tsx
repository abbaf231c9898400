import type { ReactNode } from 'react';
import { findRow } from '../../../../engine/rows.ts';
import type { Text } from '../../../../engine/text.ts';
import type { TriStat } from '../../../../games/tristat/types.ts';
import { specialisationName, usualSpecialisations } from '../../../../games/tristat/skills.ts';
import { useT } from '../../../app/language.tsx';
import { useTable } from '../../../app/table-context.ts';
import { NumberCell } from '../../../cast/editor/number-cell.tsx';
import { AddByName, EntryHeadings, EntryRow, Section } from '../../../cast/editor/parts.tsx';
import { withKey } from '../../../cast/editor/with-key.ts';
import { idsWith, nameInTable } from '../../../cast/sheet/row-names.ts';
import { Chip } from '../../../ui/chips.tsx';
import type { SheetEditorProps } from '../../kit.ts';
import { RANGES } from './ranges.ts';

type SpecialisationsProps = {
  readonly skill: Text;
  readonly usual: readonly string[];
  readonly held: readonly string[];
  readonly onChange: (held: string[]) => void;
};

function Specialisations({ skill, usual, held, onChange }: SpecialisationsProps): ReactNode {
  const t = useT();
  // "Pistooli" from a file and the chip for `pistol` are the same thing, so they are compared by what is shown.
  const labelOf = (text: string): string => t(specialisationName(text));
  const without = (text: string): string[] => held.filter((each) => labelOf(each) !== labelOf(text));
  const add = (text: string): void => onChange([...without(text), text].slice(0, RANGES.specialisations.max));
  const offered = new Map([...usual, ...held].map((text) => [labelOf(text), text]));
  return (
    <fieldset className="row entry-extras" aria-label={t(skill)}>
      {[...offered].map(([label, text]) => {
        const pressed = held.includes(text);
        return (
          <Chip key={label} pressed={pressed} onClick={() => (pressed ? onChange(without(text)) : add(text))}>
            {label}
          </Chip>
        );
      })}
      <AddByName label={t('sheet.tristat.specialisation')} onAdd={add} />
    </fieldset>
  );
}

export function SkillsSection({ sheet, onChange }: SheetEditorProps<TriStat>): ReactNode {
  const t = useT();
  const book = useTable<TriStat>();
  const { tables } = book.state;
  const set = (id: string, level: number, specialisations: string[]): void => {
    const skill = level > 0 || specialisations.length > 0 ? { level, specialisations } : undefined;
    onChange({ skills: withKey(sheet.skills, id, skill) });
  };
  return (
    <Section title={t('table.skills')}>
      <div>
        <EntryHeadings wide={t('field.level')} />
        {idsWith(tables.skills, Object.keys(sheet.skills)).map((id) => {
          const name = nameInTable(book, 'skills', id);
          const stat = findRow(tables.skills, id)?.stat;
          const { level = 0, specialisations = [] } = sheet.skills[id] ?? {};
          return (
            <div key={id}>
              <EntryRow name={t(name)} detail={stat && t(`field.${stat}.short`)} faint={!sheet.skills[id]}>
                <NumberCell
                  label={t('cast.level-of', { name })}
                  value={level}
                  {...RANGES.skillLevel}
                  stepping
                  onChange={(value) => set(id, value, specialisations)}
                />
              </EntryRow>
              {sheet.skills[id] && (
                <Specialisations
                  skill={name}
                  usual={usualSpecialisations(tables, id)}
                  held={specialisations}
                  onChange={(held) => set(id, level, held)}
                />
              )}
            </div>
          );
        })}
      </div>
    </Section>
  );
}
