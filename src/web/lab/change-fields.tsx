import type { ReactNode } from 'react';
import type { FieldOption } from '../../engine/form.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import type { Option } from '../ui/chips.tsx';
import { Select } from '../ui/fields.tsx';
import { type Choosing, subjectsOf } from './changes.ts';
import type { PlanProps } from './sides.tsx';

export function ChangeFields({ plan, edit, chosen }: PlanProps & { readonly chosen: Choosing }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const { subject, value, who, wearers } = chosen;
  const subjects = subjectsOf(game, state, plan);
  const wearer = who?.id ?? 'heroes';
  const translated = (options: readonly FieldOption[]): Option<string>[] =>
    options.map(({ id, label }) => ({ id, label: t(label) }));
  return (
    <>
      <Select
        label={t('lab.change-what')}
        options={translated(subjects)}
        value={subject.id}
        onChange={(picked) =>
          edit({ change: subjects.find(({ id }) => id === picked)?.changeTo('', wearer) })
        }
      />
      <div className="lab-pair">
        {who && (
          <Select
            label={t('lab.change-who')}
            options={translated(wearers)}
            value={who.id}
            onChange={(picked) => edit({ change: subject.changeTo(value.id, picked) })}
          />
        )}
        <Select
          label={t('lab.change-to')}
          options={translated(subject.values)}
          value={value.id}
          onChange={(picked) => edit({ change: subject.changeTo(picked, wearer) })}
        />
      </div>
    </>
  );
}
